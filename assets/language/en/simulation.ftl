### Batches of battles.

about-simulate = Plays many battles from a set-up, and compares variants of it
synopsis-simulate = zephyrus simulate [OPTIONS] <FILE>
examples-simulate =
    zephyrus simulate toll-bridge --runs 5000 --maps
    zephyrus simulate toll-bridge --versus rear_defense=0
    zephyrus simulate toll-bridge --sweep Clara.attack=30..60:10 --csv --out sweep.csv
    zephyrus simulate road-ambush --sweep Iara.at
    zephyrus simulate mirror-duel --balance all_out_attack
    zephyrus simulate toll-bridge --battle 17 --out battle.ron
help-runs = How many battles to play of each variant; by default 1000, or 100 in a sweep of cells
help-threads = How many threads to use; by default, one for each core
help-set = Turns a knob first: a house rule, FIGHTER.FIGURE, FIGHTER.WEAPON.FIGURE or SIDE.player; may be repeated
help-versus = Compares the set-up with a variant in which this knob is turned; may be repeated
help-sweep = Compares the set-up with several values of a knob: A,B,C or FROM..TO:STEP; given twice, draws a grid
help-balance = Searches for the value of a knob that gives a side the wanted share
help-side = The side whose wins are followed; by default the knob’s, or the first
help-share = The wanted share of wins, in percent; by default, 50
help-maps = Also draws where fighters fell and where blows were struck from
help-one-battle = Prints battle N of the batch as a scenario, to open or run
help-csv = Prints CSV for a spreadsheet

sim-heading =
    { $runs ->
        [one] { $title }: one battle
       *[other] { $title }: { $runs } battles
    }
sim-interrupted = Stopped after { $done } of { $runs } battles.
sim-bad-sweep = --sweep takes from 2 to { $most } values, as KNOB=A,B,C or KNOB=FROM..TO:STEP, and not `{ $found }`.
sim-too-many-sweeps = --sweep goes once, or twice with two different knobs for a grid of at most { $most } variants.
sim-bad-balance = --balance takes a knob that is a number or a weapon’s damage, as KNOB or KNOB=FROM..TO, and not `{ $found }`.
sim-how-to-watch = To watch a battle, repeat the command with `--battle N --out battle.ron` and open that file. For a variant’s, give its values with `--set`.
sim-as-it-stands = As it stands
sim-draw = Draw
sim-between = { $low } to { $high }
sim-points = { $points } points
sim-beyond-noise = beyond noise
sim-within-noise = could be noise
sim-rounds = Rounds: { $mean } on average, from { $least } to { $most }, with a median of { $median }.
sim-rounds-change = Change in rounds: { $change }.
sim-stalled = Draws at the round limit: { $battles }.
sim-noise = Each share may be off by up to { $points } points.
sim-cells-key = Wins from each starting cell, in tenths (7 is 70% to 79%): { $side }
sim-grid = Wins: { $side }. Rows: { $rows }. Columns: { $columns }.
sim-grid-key = * differs from the set-up as it stands, beyond noise.
sim-map-key = A digit is in tenths of the busiest cell, which has { $most } a battle.
map-of-falls = Where fighters fell
map-of-blows = Where blows were struck from
balance-found = With { $setting }, { $side } wins { $share }, the nearest to { $wanted }. The balance lies between { $low } and { $high }.
balance-out-of-reach = No value gives { $side } { $wanted }. The nearest is { $share }, with { $setting }.
balance-stopped = The search was stopped before it had an answer.

## Columns

# What spreadsheets in this language expect between the fields of a CSV file.
sim-csv-separator = ,
sim-variant = Variant
sim-winner = Winner
sim-runs = Runs
sim-mean-rounds = Mean rounds
sim-battles = Battles
sim-share = Share
sim-interval = 95% interval
sim-low = Share at least
sim-high = Share at most
sim-examples = Examples
sim-change = Change
sim-change-low = Change at least
sim-change-high = Change at most
sim-is-beyond-noise = Beyond noise
sim-fighter = Fighter
sim-side = Side
sim-standing = Standing
sim-alive = Alive
measure-blows = Blows
measure-hits = Hits
measure-criticals = Criticals
measure-damage_dealt = Damage dealt
measure-damage_taken = Damage taken
measure-felled = Felled
measure-blows_from_behind = Blows from behind
measure-damage_from_behind = Damage from behind
measure-aimed_shots = Aimed shots
measure-damage_aimed = Aimed damage
measure-lost_orders = Lost orders
sim-maneuvers = Maneuvers

## Knobs

knob-sure_miss_above = Highest chance
knob-rear_arc = Rear arc
knob-fighting_distracts = Fighting distracts
knob-declaration = Declaration
knob-attack_step = Step before a blow
knob-bodies_give_cover = Bodies give cover
knob-aim_clearance = Clearance to aim
knob-run_factor = Metres run per CON
knob-running_loses = Running gives up
knob-charge_moves = All-out may charge
knob-shots_met_by = Shots are met by
knob-shot_test = Test of a shot
knob-round_limit = Round limit
knob-morale = Morale
knob-parting_blows = Parting blows
knob-zone_of_control = Zones of control
knob-moves_adapt = Moves adapt
knob-blows_adapt = Blows adapt
knob-defenses_adapt = Defences adapt
knob-rear_defense = Defence from behind
knob-flank_defense = Defence at the flank
knob-all_out_attack = All-out: attack
knob-all_out_damage = All-out: damage
knob-all_out_impact = All-out: impact
knob-called_shot_attack = Called shot: attack
knob-called_shot_damage = Called shot: damage
knob-critical_damage = Critical: damage
knob-aim_percent = Aim: percentage
knob-aim_bonus = Aim: bonus
knob-long_range_attack = Attack at long range
knob-terrain_cover = Terrain gives cover
knob-blind_percent = Fighting blind
knob-forbid = Forbidden orders

knob-of = { $owner }: { $what }
knob-player = player
knob-attack = attack ({ $weapon })
knob-defense = defence ({ $weapon })
knob-damage = damage ({ $weapon })
knob-range = range ({ $weapon })
knob-max_range = maximum range ({ $weapon })
knob-at = starting cell
knob-facing = facing
knob-shield = shield
knob-dodge = dodge
knob-hp = hit points
knob-wounds = wounds
knob-ip = IP
knob-attacks = attacks a round
knob-level = level
knob-magic = magic points
knob-faith = faith points

knob-is-true = yes
knob-is-false = no
knob-is-Open = open
knob-is-Blind = blind
knob-is-Defense = all defence
knob-is-Dodge = only the dodge
knob-is-ShieldOrDodge = shield or dodge
knob-is-Shield = only a shield
knob-is-Anything = any defence
knob-is-Resisted = resisted
knob-is-Plain = plain
knob-no-orders = none
