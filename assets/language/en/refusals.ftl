### Why an order or a defence is not allowed. Each is a clause that can follow a colon.

refusal-not-asked = it is not the moment for that
refusal-unconscious = the fallen do not act
refusal-prone = one must stand up first
refusal-not-prone = already standing
refusal-no-action-left = no action or attack is left this round
refusal-takes-whole-round = “{ $order }” takes the whole round
refusal-excludes = it cannot share a round with “{ $order }”
refusal-already-moving = there is only one move in a round
refusal-unknown-target = no such target is to be seen
refusal-not-an-enemy = the target must be an enemy
refusal-target-down = the target has already fallen
refusal-target-dead = the target is dead
refusal-out-of-reach = the target is out of reach
refusal-out-of-stride = no free path of up to { $stride } m leads to the target
refusal-no-charge-from-melee = nobody can charge out of close combat
refusal-charges-do-not-move = the house rules allow no charge
refusal-not-beside-target = the target is not within reach of { $cell }
refusal-zone-of-control = the way leads through an enemy’s reach, where every move ends
refusal-forbidden = a house rule forbids it ({ $order })
refusal-out-of-range = the target is { $away } m away, and the range is { $maximum }
refusal-no-sight = something blocks the line of sight
refusal-cannot-see = aiming needs a target that can be seen
refusal-needs-melee = it takes a melee weapon or bare hands
refusal-needs-ranged = it takes a ranged weapon in hand
refusal-target-unarmed = the target holds no weapon
refusal-nothing-to-throw = no such weapon in hand can be thrown
refusal-no-ammo = no shots are left ({ $name })
refusal-natural = that is a part of the body ({ $name })
refusal-target-has-no-shield = the target holds no shield
refusal-target-lacks = the target does not carry “{ $name }”
refusal-aimer-distracted = nobody can aim while distracted
refusal-aimer-attacked = an attack came first
refusal-aim-spoiled = the aim was already broken
refusal-aimer-engaged = nobody can aim in close combat
refusal-target-engaged = the target is in close combat
refusal-fight-nearby = a fight is { $away } m away, and aiming needs { $needed }
refusal-off-map = { $cell } is off the map
refusal-impassable = nobody can stand there ({ $terrain })
refusal-already-there = already on that cell
refusal-occupied = someone is on that cell
refusal-no-path = no path leads there
refusal-way-blocked = something bars the way
refusal-too-far = the way is { $needs } m long, and the limit is { $has }
refusal-nothing-to-open = there is no closed door, window or trapdoor there
refusal-nothing-to-close = there is no open door, window or trapdoor there
refusal-not-held = “{ $name }” is not in hand
refusal-not-in-pack = “{ $name }” is not in the pack
refusal-not-carried = “{ $name }” is not carried
refusal-not-lying-near = no “{ $name }” lies within reach
refusal-not-for = “{ $name }” is not used that way
refusal-too-dark-to-read = reading takes eyes and light
refusal-no-horse-near = no free horse is within reach
refusal-already-mounted = already in the saddle
refusal-not-mounted = not on a horse
refusal-nothing-to-say = there are no words to say
refusal-unknown-power = “{ $name }” is not one of this fighter’s powers
refusal-unknown-skill = “{ $name }” is not one of this fighter’s skills
refusal-not-enough-points = it costs { $needs }, and the points left are { $has }
refusal-only-oneself = it works only on oneself
refusal-needs-fighter = it works on a fighter, not on a cell
refusal-ritual-broken = a wound broke the ritual
refusal-no-wound-to-treat = there is no untreated wound
refusal-too-many-defenses =
    { $has ->
        [0] this round’s order leaves no defence
        [one] there is only one defence this round
       *[other] there are only { $has } defences this round
    }
refusal-lacks-means = “{ $means }” is not available this round
refusal-no-such-blow = a part must meet an announced blow that no other part meets, and a surprise blow is not announced
refusal-cannot-meet-shot = “{ $means }” does not stop a shot
refusal-overspent = the parts of “{ $means }” must be 0 or more, and add up to { $value } at most
