### The vocabulary of the rules.

decimal-mark = .
metres = { $metres } m
round = Round { $number }
brawl = Brawl
hit-points = { $hp } HP
hit-points-of = { $hp }/{ $maximum } HP

attribute-con = CON
attribute-str = STR
attribute-dex = DEX
attribute-agi = AGI
attribute-int = INT
attribute-will = WILL
attribute-per = PER
attribute-cha = CHA

damage-kinetic = kinetic
damage-ballistic = ballistic
damage-fire = fire
damage-gas = gas
damage-electric = electric
damage-acid = acid
damage-cold = cold
damage-pressure = pressure
damage-fall = fall
damage-poison = poison
immunity-kinetic = blows
immunity-ballistic = missiles
immunity-fire = fire
immunity-gas = gas
immunity-electric = electricity
immunity-acid = acid
immunity-cold = cold
immunity-pressure = pressure
immunity-fall = falls
immunity-poison = poison
immunity-blindness = blindness
immunity-darkness = conjured darkness
immunity-modifier = blessings and curses
immunity-ward = wards
immunity-haste = haste
immunity-mark = marks

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

facing-north = north
facing-north-east = north-east
facing-east = east
facing-south-east = south-east
facing-south = south
facing-south-west = south-west
facing-west = west
facing-north-west = north-west

state-prone = prone
state-blind = blind
state-deaf = deaf
state-distracted = distracted
state-hidden = hidden
state-alert = alert
state-aiming = aiming
state-unconscious = unconscious
state-dead = dead
state-bleeding = bleeding
state-mounted = mounted
state-hasted = hasted
state-casting = in a ritual
state-poisoned = poisoned

means-parry = Parry
means-shield = Shield
means-dodge = Dodge

modified-agi = AGI
modified-attack = attack
modified-defense = defence
modified-initiative = initiative

part-head = head
part-neck = neck
part-torso = torso
part-arm = arm
part-leg = leg
part-shield = shield

order-attack = Attack
order-called-shot = Called shot
order-disarm = Disarm
order-all-out = All-out
order-total-defense = Total defence
order-aim = Aim
order-walk = Walk
order-run = Run
order-stand-up = Stand up
order-wait = Wait
order-open = Open
order-close = Close
order-drink = Drink
order-use = Use
order-read = Read
order-spell = Spell
order-ritual = Ritual
order-miracle = Miracle
order-first-aid = First aid
order-skill-test = Skill test
order-improvise = Improvise
order-pick-up = Pick up
order-draw = Draw
order-drop = Drop
order-mount = Mount
order-dismount = Dismount
order-talk = Talk
order-shout = Shout
order-charge = Charge
order-ready = Ready
order-shove = Shove
order-throw = Throw

terrain-ground = ground
terrain-road = road
terrain-planks = planks
terrain-flagstones = flagstones
terrain-wall = wall
terrain-water = water
terrain-clutter = tables, barrels or a fence
terrain-brush = brush
terrain-darkness = darkness
terrain-closed-door = closed door
terrain-open-door = open door
terrain-closed-window = closed window
terrain-open-window = open window
terrain-closed-trapdoor = closed trapdoor
terrain-open-trapdoor = open trapdoor
the-door = the door
the-window = the window
the-trapdoor = the trapdoor

## The steps of a blow's odds

reason-base = Base
reason-skill = Weapon skill
reason-all-out = All-out
reason-mounted = From the saddle
reason-effects = Effects
reason-surprise = Doubled by surprise
reason-distracted = Doubled: its mind is elsewhere
reason-aimed = Aimed: { $aimed }
reason-called-shot =
    { $called_shot_attack ->
        [50] Halved for a called shot
       *[other] { $called_shot_attack }% for a called shot
    }
reason-disarm = Halved to disarm
reason-long-range =
    { $long_range_attack ->
        [50] Halved at long range
       *[other] { $long_range_attack }% at long range
    }
reason-cover = Halved by bodies in the way
reason-target-unseen =
    { $blind_percent ->
        [50] Halved: cannot see the target
       *[other] { $blind_percent }%: cannot see the target
    }
reason-attacker-prone = Halved: striking from the ground
reason-parry = Parry
reason-shield = Shield
reason-dodge = Dodge
reason-from-behind =
    { $rear_defense ->
        [50] Defence halved from behind
       *[other] Defence at { $rear_defense }% from behind
    }
reason-from-flank = Defence at { $flank_defense }% from the flank
reason-terrain-cover = Halved by cover
reason-attacker-unseen =
    { $blind_percent ->
        [50] Defence halved: cannot see
       *[other] Defence at { $blind_percent }%: cannot see
    }
reason-target-prone = Defence halved: prone
reason-critical-floor = Never below the critical index
reason-sure-miss = The highest rolls always miss
reason-strength = STR × 5
reason-target-strength = The target’s STR × 5
reason-contest-limit = Always from 5 to 95
aimed-doubled = twice the attack
aimed-scaled = { $percent }% of the attack
aimed-raised = the attack + { $bonus }
aimed-raised-and-scaled = (attack + { $bonus }) × { $percent }%

odds-chance = Chance
odds-critical = critical on { $index } or less
odds-expected = { $damage } expected
odds-fells = { $chance } to fell
odds-no-damage = It wounds nobody.
odds-illegal = That blow is not allowed: { $why }.
harm-against = { $dice } against IP { $ip }
injury-ip = − IP { $ip } = { $left }
injury-impact = impact { $impact }
injury-immune = immune
injury-heroic = − { $points } heroic = { $left }
harm-heroic = { $points } heroic points first

## Effects

effect-heal = heals { $dice }
effect-harm = { $dice } damage ({ $kind })
effect-ward = IP +{ $ip } ({ $kind })
effect-blindness = blindness
effect-darkness = darkness within { $radius } m
effect-haste = one more action
effect-poison = poison, { $dice } a round
effect-name-poison = Poison
effect-unless = { $effect }, unless { $attribute } resists
effect-lasting =
    { $rounds ->
        [0] { $effect }, for the rest of the round
        [one] { $effect }, for one more round
       *[other] { $effect }, for { $rounds } more rounds
    }
range-oneself = on oneself
range-touch = by touch
ritual-progress = round { $done } of { $takes }
player-Human = Person
player-Tactical = Tactical
player-Simple = Simple
player-Berserker = Berserker
all-of = { $first } and { $last }
