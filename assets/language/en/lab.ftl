### The lab, and the forms that edit a fighter.

lab = Lab
this-battle = This battle
save-as-test = Save as a rule test…
open-in-lab = Open this moment in the lab
briefing-edit = Open in the lab
save-png = Save as a picture…
save-csv = Save as CSV…
file-damaged = One of the program’s own files could not be read, and was set aside as { $file }.

tab-set-up = Set-up
tab-overlays = Overlays
tab-odds = Odds
tab-simulate = Simulate
tab-tests = Tests
lab-play = Play from here
lab-replaced = Undo brings back the set-up that was here.
lab-mend-first = This set-up is impossible as it stands. Mend what is marked in red, and then save it.
lab-more-problems = …and { $count } more.
lab-map = Map
lab-fighters = Fighters
lab-house-rules = House rules
lab-briefing = Title and players
lab-title = Title
lab-size = Width × height
lab-dark = All dark
lab-new = New
lab-other-map = Another map
lab-open-ground = Open ground
shape-freehand = Paint freehand
shape-line = Drag a line
shape-block = Drag a block
shape-room = Drag a room, with walls round it
shape-fill = Fill an area of one terrain
lab-definitions = Own powers and items
lab-definitions-explained = What you make here can be added to any sheet.
lab-new-power = New power
lab-new-item = New item
edit-sort = Kind
edit-cost = Cost in points
edit-takes = Rounds of work
edit-text = What it says
edit-has-effect = Has an effect
edit-range-oneself = Oneself
edit-range-touch = Touch
edit-range-afar = At a distance
item-potion = Potion
item-writing = Scroll or book
item-tool = Used from the hand
lab-sheet = The sheet
lab-nobody = Add a fighter to edit its sheet.
lab-copy = Copy
lab-copy-explained = Puts a copy beside it (D)
lab-remove-explained = Takes it off the map (Delete)
lab-hint-hand = Drag a token to move it. A right click, or Q and E, turns the selected one.
lab-hint-brush = Click or drag to paint; drag with the right button to pan. Esc puts the brush down.
brush-hand = select and move
brush-horse = a horse without a rider

## The question

lab-question = The question
lab-needs-two = This needs fighters of two sides.
lab-attacker = Attacker
lab-target = Target
lab-maneuver = Maneuver
lab-target-order = Target’s order
lab-other-blows = Other blows at the target
bearing-waits = Waits
bearing-strikes-back = Strikes back
bearing-fights-another = Fights another
bearing-runs = Runs
bearing-busy = Talks or reads

## Overlays

lab-legend = Legend
lab-legend-empty = No cell has an answer. Point at one to see why.
overlay-chance = Chance to hit
overlay-damage = Expected damage
overlay-aim = Aim
overlay-sight = Sight
overlay-hiding = Hiding
overlay-range = Moves
overlay-danger = Danger
explain-overlay-chance = The attacker’s chance to hit the target, if it stood on each cell.
explain-overlay-damage = The hit points that the target loses on average, misses included, to a blow from each cell.
explain-overlay-aim = Where the attacker may aim at the target, and what forbids it elsewhere.
explain-overlay-sight = How the target sees someone on each cell.
explain-overlay-hiding = Where someone hidden would stay hidden from the target’s side.
explain-overlay-range = Where the attacker can walk or run in one round.
explain-overlay-danger = The damage that the attacker should expect on each cell, if every enemy who could reach it struck its hardest.
overlay-title =
    { $overlay ->
        [chance] Chance to hit: { $attacker } → { $target } ({ $maneuver })
        [damage] Expected damage: { $attacker } → { $target } ({ $maneuver })
        [aim] Aim: { $attacker } → { $target }
        [sight] Sight: { $target }
        [hiding] Hiding from: { $target }
        [range] Moves: { $attacker }
       *[danger] Danger to: { $attacker }
    }
sight-blocked = Out of sight
sight-blind = Unseen: the watcher is blind
sight-dark = In darkness
sight-behind = Behind its back
sight-brush = In brush: seen unless hidden
sight-clear = In plain sight
hiding-safe = Stays hidden
hiding-found = Is found
hiding-found-by = Someone hidden here is found by { $who }.
aim-allowed = Aiming is allowed
aim-fight-nearby = A fight is nearer than { $needed } m
aim-out-of-range = Beyond { $maximum } m
danger-none = No enemy could strike here this round.

## Odds

odds-as-if = As if from { $cell }, since the target cannot be struck from where the attacker stands.
odds-two-rounds = Two rounds with a ranged weapon
odds-aim-and-shoot = Aim, then shoot
odds-shoot-twice = Shoot twice
odds-to-fell = Chance to fell
odds-aim-refused = Where they stand, aiming is not allowed: { $why }.
odds-by-distance = Chance by distance, on open ground: { $maneuver }
odds-metres = Metres
odds-from-front = From the front
odds-from-behind = From behind
odds-distance = Distance
odds-aimed = Aimed
odds-damage-twice = Damage of two plain shots
odds-damage-aimed = Of one aimed
odds-on-open-ground = The two alone on open ground:
odds-aim-pays = Aiming pays at { $distances }: there one aimed shot deals more than two plain ones.
odds-aim-never-pays = Aiming never pays here: at every distance two plain shots deal at least as much.
odds-damage-by-distance = Damage in two rounds by distance, on open ground

## Batches

lab-seed = Seed
lab-people-are-tactical = In a batch, Tactical plays for a person.
trial-explained = The computer plays this set-up many times, to show who wins and how often. Compare or sweep to see what a rule or a figure is worth.
trial-as-it-stands = As it is
trial-compare = Compare
trial-sweep = Sweep
trial-grid = Grid
trial-balance = Balance
trial-side = Wins of
trial-wanted = Wanted share
trial-bonus-from-to = Bonus from, to
trial-bonus-of = { $knob }, by its bonus
trial-every-cell = Up to 101 cells are tried, all over the map. A hidden fighter is tried where it would stay hidden.
trial-unsuited = A grid needs two different knobs, and a sweep at least one value.
trial-players = Who plays
trial-running = Playing the battles…
trial-cell-count = { $cell }: { $mean } a battle
trial-count-key = The lighter a cell, the more often. The busiest has { $most } a battle.
trial-cells-key = A white border marks a difference from the set-up as it stands that is beyond noise.
lab-examples = Examples
lab-examples-replace = Each opens its own set-up. Undo brings yours back.
example-back-attack = What is a back attack worth?
example-aiming = From what distance does aiming pay?
example-all-out = What bonus balances the all-out attack?
example-ambush = From which cell is the ambush best?
trial-rules-and-players = House rules and players
trial-now = Now
trial-instead = Instead
trial-from-to = From, to
trial-step = In steps of
trial-every-value = Every value is tried.
trial-run = Run the battles
trial-stop = Stop, and show what there is
trial-stale = The set-up has changed since these were played.
trial-wins = Wins, with their 95% intervals
trial-wins-of = Wins: { $side }
trial-watch = Watch one
trial-watch-number = Watch battle number

## Rule tests

tests-explained = A rule test is a battle with its dice and what it expects. To make one, play a battle and choose “Save as a rule test” in its menu.
tests-choose = Run a folder…
tests-again = Run again
tests-count = { $passed } passed, { $failed } failed
tests-open = Open at round { $round }

## A fighter's sheet

edit-name = Name
edit-side = Side
edit-place = Column, row
edit-facing = Facing
edit-attributes = Attributes
edit-weapons = Weapons
edit-protection = Protection
edit-conditions = Conditions and horse
edit-powers = Powers
edit-items = Items
edit-skills = Skills
edit-set = Set by hand. A right click lets it follow from the rest again.
edit-derived = Follows from the rest of the sheet. Drag it, or click and type, to set it.
edit-remove = Remove
edit-none = None
edit-nobody = Nobody
edit-moves = Walks { $walk } m, runs { $run } m
edit-strength = strength { $bonus }
edit-in-armor = in armour, DEX { $dex } and AGI { $agi }
edit-level = Level
edit-wounds = Wounds
edit-armor = Armour
edit-ward = IP ({ $kind })
edit-add-ward = IP against a kind
edit-aiming-at = Has aimed at
edit-horse = Mounted
edit-add-skill = Skill
edit-add-weapon = Weapon
edit-add-power = Power
edit-add-item = Item
edit-holding = In hand
edit-in-hand = Make this the weapon in hand
edit-attack-defense = Attack, defence
edit-points = Or points spent
edit-damage = Damage
edit-kind = Kind of damage
edit-look = Picture
edit-adds-strength = Adds the strength bonus
edit-two-handed = Takes both hands
edit-off-hand = Held in the other hand
edit-nature = Monsters and heroes
edit-natural = Natural: claws, teeth, horns
edit-add-immunity = Immunity
edit-resist = Resisted with
edit-effect = Effect
edit-rounds = Rounds
edit-dice = Dice
edit-modified = Changes
edit-radius = Radius, in metres
effect-kind-poison = Poison
effect-kind-harm = Damage
effect-kind-heal = Healing
effect-kind-modifier = Bonus or penalty
effect-kind-ward = Ward
effect-kind-blindness = Blindness
effect-kind-darkness = Darkness
effect-kind-haste = Haste
effect-kind-mark = A named reminder
effect-mark-example = Cursed
bestiary = The bestiary
bestiary-search = Search, as in “5 skeletons, ogre”
bestiary-count = How many to add. They are numbered.
bestiary-none = Nobody in the bestiary answers to that.
look-sword = Sword
look-dagger = Dagger
look-axe = Axe
look-mace = Mace
look-spear = Spear
look-bow = Bow
look-fist = Fist
look-claws = Claws
look-bite = Bite
look-horns = Horns
look-sting = Sting
body-person = Person
body-rogue = Rogue
body-mage = Mage
body-priest = Priest
body-goblin = Goblin
body-orc = Orc
body-ogre = Ogre
body-troll = Troll
body-skeleton = Skeleton
body-zombie = Zombie
body-ghoul = Ghoul
body-wraith = Wraith
body-golem = Golem
body-rat = Rat
body-wolf = Wolf
body-boar = Boar
body-lion = Lion
body-bear = Bear
body-spider = Spider
body-bat = Bat
body-wyvern = Wyvern
body-dragon = Dragon
edit-figure = Figure
edit-figure-by-sheet = From the sheet

## New fighters

recruit-title = Add a fighter
recruit-name = Fighter
recruit-side = Heroes
recruit-foes = Foes
recruit-blank = Start from a plain one
recruit-paste = Paste a stat block
recruit-example =
    Town guard
    CON 13, STR 14, DEX 12, AGI 11
    HP 15, IP 2
    Sword 45/40 damage 1d10
recruit-add =
    { $count ->
        [one] Add this fighter
       *[other] Add these { $count }
    }
roster = The roster
roster-empty = Fighters that you keep from a sheet wait here for other battles.
roster-keep = Keep
roster-keep-explained = Keeps it in the roster, for other battles
roster-kept = In the roster: { $who }.

## House rules

explain-rule-sure_miss_above = A d100 above this always misses.
explain-rule-rear_arc = How wide a fighter’s back is: none, one, three or five of its neighbouring cells.
explain-rule-fighting_distracts = Whether attacking someone else leaves a fighter distracted to a blow from behind.
explain-rule-declaration = Open: the slowest declares first, for all to hear. Blind: no side hears another until all orders are in.
explain-rule-attack_step = The metres that any melee blow may walk first.
explain-rule-bodies_give_cover = Whether a shot past a fighter, or out of a melee, has half the attack.
explain-rule-aim_clearance = No aim is allowed with a melee nearer than this many metres.
explain-rule-run_factor = A run covers CON times this many metres.
explain-rule-running_loses = What a runner cannot defend itself with.
explain-rule-charge_moves = Whether an all-out attack may walk to its target.
explain-rule-shots_met_by = The defences that count against a shot.
explain-rule-shot_test = Resisted: 50 + attack − defence. Plain: the attack value alone.
explain-rule-round_limit = After this round the battle is a draw.
explain-rule-morale = Once half of a computer’s side is down, each of the rest tests WILL at the end of every round, and yields on a failure.
explain-rule-parting_blows = Whether one who leaves an enemy’s reach is struck as it goes, if that enemy has declared a blow at it.
explain-rule-zone_of_control = Whether a move must end on coming within an enemy’s reach.
explain-rule-moves_adapt = Whether a mover finds a new way round, advances when its charge fails, and turns to face the enemies beside it.
explain-rule-blows_adapt = Whether a blow whose target has fallen or got away goes to the nearest other enemy.
explain-rule-defenses_adapt = Whether a defence set against a blow that never comes is free to meet the others.
explain-rule-rear_defense = The percentage of a defence that is left against a blow from behind.
explain-rule-flank_defense = The percentage of a defence that is left against a blow from straight to one side.
explain-rule-all_out_attack = What an all-out attack adds to the attack.
explain-rule-all_out_damage = What an all-out attack adds to the damage.
explain-rule-all_out_impact = The least damage that an all-out hit deals, whatever the IP.
explain-rule-called_shot_attack = The percentage of the attack that a called shot keeps.
explain-rule-called_shot_damage = The percentage that a called shot adds to the damage.
explain-rule-critical_damage = The percentage that a critical hit adds to the damage. With a called shot the two add up.
explain-rule-aim_percent = An aimed shot has (attack + bonus) × this percentage.
explain-rule-aim_bonus = What aiming adds to the attack, before the percentage.
explain-rule-long_range_attack = The percentage of the attack that is left beyond normal range.
explain-rule-terrain_cover = Whether a shot at someone in brush, or just behind a table or a fence, has half the attack.
explain-rule-blind_percent = The percentage of attack and defence that is left against someone unseen.
explain-rule-forbid = Kinds of order that nobody may give. Forbidding the all-out attack forbids the charge too.
## Grammar

edit-gender = Gender
edit-article = With an article (“the Guard”)
gender-none = Not said
gender-masculine = Masculine
gender-feminine = Feminine
lab-shelved = Undo brings back the set-up that was here. It is also kept as { $file }.
odds-damage = Damage
test-needs-a-round = A rule test needs at least one whole round, played from the set-up.
lab-a-horse = A horse
file-newer = { $file } was written by a later version of the program, and is left as it is. Changes to it will not be kept.
