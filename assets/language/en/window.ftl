### The window.

language-name = English
tagline = Skirmishes by the combat rules of Mundo de Zephyrus. Mind your back.
credits = The rules are those of the forum Mundo de Zephyrus, a house version of the Sistema Daemon.

## Buttons that many screens have

begin = Begin
cancel = Cancel
close = Close
confirm = Confirm
battles = Battles
menu = Menu
help = Help
open = Open…
save = Save
save-as = Save as…
quit = Quit
undo = Undo
redo = Redo
replay = Replay
pause = Pause
resume = Play
skip = Skip

## The start screen, the menu and files

start-here = Start here
record-won = Won
record-lost = Lost
autosaves = Saved as you played
continue = Continue
continue-finished = finished
continue-more = Older…
forget = Delete this autosave
forget-confirm = Delete?
seats = Who plays
briefing-usual-rules = The usual ones. A move ends within an enemy’s reach, and whoever leaves it is struck on the way.
briefing-change-rules = See or change them
settings = Settings
settings-language = Language
settings-speed = Animation
settings-size = Interface size
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = None
settings-damaged = The settings could not be read, so the usual ones are in use. The damaged file is { $file }.
autosave-damaged = An autosave could not be read, and was set aside as { $file }.
open-title = Open
save-title = Save
saved = Saved as { $file }
bad-file-title = This file cannot be opened
path-explained = This system offers no file dialog. Type the path.
path-replaces = That file exists already.

## The battle screen

caption-turn = { $who } to choose
stage-initiative = Initiative
stage-declaration = Declaration
stage-resolution = Resolution
stage-damage = Damage
story = The story
story-earlier = Earlier
story-rolled = Rolled { $roll }; a hit needs { $chance } or less.
card-your-order = your order?
card-yet-to-declare = yet to declare
sheet-incoming = Blow from { $who }
unseen-blow = An unseen blow
effect-until = { $name }, until round { $round }
figure-hit-points = Hit points
figure-weapon = Attack / defence · damage
figure-range = Range
figure-ip = IP
figure-attacks = Attacks
figure-moves = Walk / run
figure-magic = Magic points
figure-faith = Faith points
figure-blind-fighting = Blind Fighting
figure-pack = Carries
figure-heroic = Heroic points
figure-regenerates = Regenerates
figure-immune = Immune to
figure-lifeless = Lifeless
figure-flies = Flies
figure-ammo = Shots left
figure-thrown = Thrown
figure-on-hit = On a wound

button-move = Move
button-more = More…
button-more-explained = Potions, spells, doors, first aid, horses, words, and every other action.
button-done = Done
not-now = Not now: { $why }.
ask-advice = Advice
advice-follow = Do that (H)
hint-obvious = { $who }: click an enemy to strike, or a cell to move.
hint-another = { $who } has more to do this round. Give another order, or press Done.
hint-ritual = Click { $who } to carry the ritual on. Any other order breaks it.
hint-prone = { $who } is on the ground. Click the token to stand up.
hint-move = Click a cell: a walk inside the blue line, a run beyond it.
hint-target = { $order }: click a marked target.
hint-cell = { $order }: click a cell.
hint-facing = Now click the way to face, or the same cell to face the nearest enemy.
hint-part = Choose what to strike.
hint-more = Choose what { $who } does.
hint-defenses = Each point of defence takes 1% from a blow’s chance.

card-whole-defense = If all its defence meets you
card-shared =
    { $blows ->
        [one] Its defence is shared with one other blow.
       *[other] Its defence is shared with { $blows } other blows.
    }
card-assumes = If nobody moves, turns or falls first.
card-undeclared = The target has yet to declare, and may move, turn or defend more.
card-no-defense = You will have no defence this round.
card-no-dodge = You will have no dodge this round.
card-behind = Behind { $names }.
card-chargers = Open next round to a charge from { $names }.
card-no-chargers = No declared blow lands here, and next round no enemy in sight is within a charge.
card-no-charge = No charge: { $why }.
card-stops-short = The way will be barred, and you stop at { $cell }.
card-escapes = You get away from { $names }.
card-zone = Within an enemy’s reach, where every move ends.
card-blow-fails = As the orders stand, the target will have got away.
card-tied = tied: acts at the same instant
card-acts-first-held = { $who } acts first, but cannot leave your reach without meeting this blow.
incoming-parting = Parting blow from { $who }
incoming-held = Held blow from { $who }
incoming-charge = Charge from { $who }
choose-part = Choose the part
hint-charge = All-out: click a target, or the numbered cell to strike from. Green ones are at its back.
hint-target-then-part = Click a marked target, and then choose what to strike.
legend-sight = What { $who } sees
legend-sight-explained = Point at a fighter in the list to see with its eyes.
legend-danger = Danger to { $who }
legend-danger-explained = The damage to expect on each cell, if every enemy struck its hardest from where it now stands.
callout-critical = Critical! −{ $lost }
callout-miss = Miss
callout-armor = { $lost ->
    [0] Armour
   *[other] Armour −{ $lost }
}
callout-from-behind = From behind!
callout-arrived = Arrives
callout-yielded = Yields
callout-lost-hold = Lost hold!
callout-order-lost = Action lost
callout-revealed = There!
callout-unaffected = No effect
callout-knocked-down = Knocked down!

more-carry-on = carry on
cost-magic = { $points } magic
cost-faith = { $points } faith
cost-ritual = { $points } magic · rounds of work: { $rounds }
lacks-thing-near = nothing lies within reach
lacks-thing-in-pack = the pack holds nothing to wield
lacks-thing-in-hand = both hands are empty
lacks-item = no such item is carried
lacks-power = no such power is known
part-thing-explained = It falls or breaks, and nobody is wounded.
test-figure = A figure

defenses-automatic = Auto defence
defenses-by-hand = Defence by hand
defenses-title = How does { $who } defend?
defenses-default = Use the default
defenses-chance = The chance that this blow hits
defenses-cannot-meet = This defence cannot meet a shot.

curtain-title = Next to choose: { $side }
curtain-explained = This side has secrets. Everyone else, look away.
curtain-lift = Only I am looking

replay-set-up = Before the battle
replay-beat = after initiative { $beat }
replay-round-back = Back a round (↑)
replay-beat-back = Back a beat (←)
replay-beat-on = On a beat (→)
replay-round-on = On a round (↓)
replay-play-on = Play on from here
replay-play-on-explained = Takes the battle back to this moment (Enter)
replay-leave = Leave
replay-leave-explained = Returns to the battle as it stands (Esc)

ending-victory = Victory
ending-defeat = Defeat
ending-draw = A draw
ending-winner = Last standing: { $side }
ending-rounds =
    { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
ending-again = Another go
ending-next = The next battle
ending-skirmish = A new skirmish
ending-camp = Back to camp
ending-board = See the board
feats-hits = Hits
feats-criticals = Criticals
feats-dealt = Dealt
feats-taken = Taken
feats-felled = Felled
feats-end = At the end

guide-dismiss = Hide the guide
guide =
    { $round ->
        [1] You stand on the blue circle, and the sailor is too far to strike. Click a cell inside the blue line to walk there, and click it again to face him. The card says whether he could charge you there; Ready meets a charge with a blow.
        [2] Point at the orange sailor to see your chance and how it adds up, and click to strike. A red figure over you is his chance of hitting you.
        [3] The list on the left is the initiative. The slower declares first and acts last: when you are on top, read his order first. When he is, he hears yours, and punishes an all-out attack.
        [4] Try the orders below. All-out hits more often and harder, but leaves you no defence. Disarm is hard, but then he has only his fists.
        [5] Point at him: the gold cells are his back, where a blow meets less of his defence. Keep yours turned away from him.
       *[other] Unsure? H asks the computer what it would do. Ctrl+Z takes an order back, but the dice stay the same. F1 lists every key.
    }

## The help card

help-round = Each round everyone rolls initiative. The slowest declares first, so the fast can answer; then the fastest acts first. A blow hits on a d100 of at most 50 + attack − defence. Each fighter has one defence to share among all the blows at it, and it counts for less from behind: so gang up, and mind your back.
help-keys = Keys
help-rules = The rules in brief
brief-round-title = A round
brief-blow-title = A blow
brief-blow = A hit deals the weapon’s dice and the strength bonus, less the target’s IP. A roll of up to a quarter of the weapon skill is a critical, and hurts more. A surprise blow doubles the attack and meets no defence.
brief-maneuvers-title = Maneuvers
brief-maneuvers = An all-out attack hits more often and harder, may be a charge, and leaves no defence. Total defence trades the attack for a second defence. A called shot and a disarm have half the attack. Ready keeps a blow for whoever comes first.
brief-position-title = Position
brief-position = A cell is 1 m. A fighter walks its AGI in metres, or runs farther with no defence. A move ends on coming within an enemy’s reach, and whoever leaves takes the blow that was declared at it. From behind a blow meets half the defence, and has double the attack if the target is busy with someone else.
brief-shots-title = Shots
brief-shots = Only a shield or a dodge meets a shot. Beyond the normal range it has half the attack. A round of aiming doubles the next shot, unless the archer is attacked or a fight is too near.
brief-wounds-title = Wounds and victory
brief-wounds = At 0 hit points a fighter falls, and bleeds a point a round; at −5 it dies. First aid stops the bleeding. A side wins by meeting its goal, or by being the last one standing.
brief-house-rules = These are the usual rules. A battle’s briefing shows the house rules that change them.
help-orders = Orders
help-board = The board
help-battle = The battle
help-pan = Pan
help-drag = drag
help-zoom = Zoom
help-wheel = wheel
help-hold-card = Hold the odds card still
key-space = Space
key-escape = Esc
key-shift = Shift
command-cursor = Move the cursor
command-next-target = Next target
command-confirm = Click at the cursor
command-cancel = Step back, or the menu
command-advice = Ask for advice, then follow it
command-defenses = Share defences by hand
command-wait-all = The whole side waits this round
wait-all = All wait (Z)
command-skip = Skip the animation
command-pause = Pause, when watching
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-whole-fight = Follow the fight again
command-fold-list = Fold the list away
command-fold-story = Fold the story away
command-mute = Mute
sound-off = Sound is off.
sound-on = Sound is on.
settings-less-motion = Less motion: no shaking, lunging or gliding
settings-volume = Volume
overview = The whole map. Click to look there.
crashed = Zephyrus has stopped on a fault of its own. Your battle is safe as of its last choice in { $folder }, and the start screen will offer it.
crashed-homeless = Zephyrus has stopped on a fault of its own. With no home folder, it had nowhere to keep an autosave.
card-too-far = Too far to reach this round.
card-others = { $count } more
card-seen = You will be seen there.
card-unseen = You stay hidden there.
card-acts-first = { $who } acts first, and may step away.
part-body-explained = Every part of the body gives the same chance and damage.
figure-powers = Powers
defenses-nth = Defence { $nth }
ending-victory-of = Victory: { $side }
ending-lab = Back to the lab
path-missing = There is nothing at that path.
path-replace = Replace it
hint-caster = { $who }: click an enemy or a cell, or choose a power below.
hint-forced = Forced. Give another order, or press Done.
ago-now = just now
ago-minutes = { $count } min ago
ago-hours = { $count } hours ago
ago-days = { $count } days ago
