### The Narrator's desk.

narrator = Narrator
narrate = Narrate
command-go-on = Narrator: go on with the round
card-left-to-computer = left to the computer
narrator-begin = Begin round { $round }
narrator-resolve = Resolve the round
narrator-leave = Leave to computer
narrator-leave-explained = The computer chooses for this fighter whenever you give it no order. Click any card on the left to choose for that fighter.
narrator-force = Force
narrator-force-explained = Gives orders that the rules refuse, as many as you like. Press Done to end them.
narrator-absent = { $count ->
        [0] All orders are in
       *[other] { $count } with no order
    }
narrator-absent-explained = Whoever has no order takes total defence if threatened, and otherwise waits.

dice-typed = Type the dice
dice-explained = Switches between the program’s dice and typing in those rolled on the forum
dice-roll = Roll it
dice-leave-round = Roll all the rest
dice-leave-round-explained = The program rolls the rest of the initiative, or later the rest of this round’s dice.
dice-leave-fighter = Always roll for this one
dice-leave-fighter-explained = From now on the program rolls for { $who }.
dice-take-back = Type its dice again

ruling-open = Ruling…
ruling-open-explained = Changes a sheet, adds an effect or a narration, or ends the battle. A right click on a token is quicker.
ruling-title = The Narrator rules
form-test = A test
ruling-line = Narration
ruling-newcomer = Newcomer…
ruling-make = Apply
form-remove = Take out of the battle
form-end-effect = End { $name }
ruling-modifier = Modifier
ruling-test-explained = For this fighter’s blows and tests in this round: Easy doubles, and Hard halves.
ruling-line-explained = Your own words, for the story and the post

post-open = Forum post…
post-title = The post
post-copy = Copy the post
post-copied = The post is on the clipboard.
post-save-map = Save the map…
post-what = What
post-whole-battle = The whole battle
post-format = Format
post-format-text = Plain text
post-format-markdown = Markdown
post-format-bbcode = BBCode
post-audience = For
post-for = for: { $audience }
post-audience-explained = A side’s version leaves out hidden enemies and the enemies’ figures.
card-by-default = default: { $order }
dice-needs = needs { $chance } or less
roster-keep-in = Keep in the roster
post-anyone = Anyone
ruling-without = This battle does not define these, so they were left off the sheet: { $names }.
newcomer-explained = Brings fighters in, each with a click on the board
place-newcomer = Click a cell for { $who }.
paint-explained = Changes the map
paint-hint = Click or drag to paint:
narrator-by-beats = By beats
narrator-by-beats-explained = Stops before each fighter acts, so that any order still to come can be changed
narrator-next-beat = Play the next beat
narrator-change = To change an order, click its card.
dice-paste-explained = Type the die, or paste several: 37 4 2, or as the forum prints them.
dice-use = Use { $count } dice
dice-players-only = Players’ dice only
dice-players-only-explained = The program rolls for the fighters that the computer plays.
dice-left-over = { $count ->
    [one] One pasted die was not needed here.
   *[other] { $count } pasted dice were not needed here.
}
roll-open = Roll…
roll-explained = Rolls a test, an opposed test or loose dice, for anyone
roll-title = A roll
roll-opposed = Opposed
roll-loose = Loose dice
roll-who = Who rolls
roll-against = Against
roll-faces = Result
roll-faces-blank = Leave it blank for the program to roll
roll-faces-unfit = the result must have one face for each die of { $dice }.
telling-silent = Do not tell
telling-silent-explained = The players read nothing of it. They still see what it changes.
telling-words = Your own words, if you like
token-sheet = Sheet…
token-effect = A named effect, and its rounds
token-effect-example = Stunned
token-rounds = { $rounds } r
form-difficulty = Difficulty
form-end-darkness = End conjured darkness
form-light = Light the whole map
form-end-won = End it with a winner: { $side }
form-end-drawn = End it in a draw
form-end-explained = The battle will end when this round does.
next-fight = Survivors to the next fight
next-fight-rested = The same, after a rest
next-fight-explained = Opens a new set-up in the lab with the survivors and their gear. A rest brings back hit, magic, faith and heroic points.
post-discard = Discard my edits
post-no-tables = No tables
post-no-tables-explained = For a forum that shows a table’s tags as text.
post-editable = { $count } characters. You can edit the text before you copy it.
post-too-long = It has { $count } characters, and many forums refuse more than { $most }.
post-round-and-initiative = Round { $round } and the next initiative
