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

dice-rolled = Program’s dice
dice-typed = Typed dice
dice-explained = Switches between the program’s dice and typing in those rolled on the forum
dice-roll = Roll it
dice-leave-round = Roll all the rest
dice-leave-round-explained = The program rolls the rest of the initiative, or later the rest of this round’s dice.
dice-leave-fighter = Always roll for this one
dice-leave-fighter-explained = From now on the program rolls for { $who }.
dice-take-back = Type its dice again

ruling-open = Ruling…
ruling-open-explained = Changes a sheet, eases or hardens a test, adds a line, or adds or removes a fighter
ruling-title = The Narrator rules
form-test = A test
ruling-line = A line
ruling-newcomer = A newcomer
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
dice-needs = needs { $chance }
roster-keep-in = Keep in the roster
post-anyone = Anyone
ruling-without = This battle does not define these, so they were left off the sheet: { $names }.
