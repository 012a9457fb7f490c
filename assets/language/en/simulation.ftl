### Batches of battles.

about-simulate = Plays many battles from a set-up, and compares variants of it
synopsis-simulate = zephyrus simulate [OPTIONS] <FILE>
examples-simulate =
    zephyrus simulate toll-bridge --runs 5000
    zephyrus simulate toll-bridge --versus rear_arc=90
    zephyrus simulate toll-bridge --sweep Clara.attack=30..60:10 --csv > sweep.csv
    zephyrus simulate toll-bridge --battle 17 > battle.ron
help-runs = How many battles to play; by default, 1000
help-threads = How many threads to use; by default, one for each core
help-set = Turns a knob before playing: a house rule, FIGHTER.FIGURE, FIGHTER.WEAPON.attack or SIDE.player; may be repeated
help-versus = Compares the set-up with a variant in which this knob is turned; may be repeated
help-sweep = Compares several values of a knob: A,B,C or FROM..TO:STEP
help-one-battle = Prints battle N of the batch as a scenario, to open or run
help-csv = Prints CSV for a spreadsheet

sim-heading =
    { $runs ->
        [one] { $title }: one battle
       *[other] { $title }: { $runs } battles
    }
sim-interrupted = Stopped after { $done } of { $runs } battles.
sim-bad-sweep = --sweep takes from 2 to { $most } values, as KNOB=A,B,C or KNOB=FROM..TO:STEP, and not `{ $found }`.
sim-how-to-watch = To watch a battle, repeat the command with `--battle N > battle.ron` and open that file. For a variant’s, give its values with `--set`.
sim-as-it-stands = As it stands
sim-draw = Draw
sim-between = { $low } to { $high }
sim-points = { $points } points
sim-beyond-noise = beyond noise
sim-within-noise = could be noise
sim-rounds = Rounds: { $mean } on average, from { $least } to { $most }, with a median of { $median }.
sim-rounds-change = Change in rounds: { $change }.
sim-stalled = Draws at the round limit: { $battles }.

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
sim-change = Change from the first
sim-change-low = Change at least
sim-change-high = Change at most
sim-is-beyond-noise = Beyond noise
sim-fighter = Fighter
sim-side = Side
sim-standing = Standing
sim-alive = Alive
sim-blows = Blows
sim-hits = Hits
sim-criticals = Criticals
sim-dealt = Damage dealt
sim-taken = Damage taken
sim-felled = Felled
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
knob-parting_blows = Parting blows
knob-zone_of_control = Zones of control
knob-moves_adapt = Moves adapt
knob-blows_adapt = Blows adapt
knob-defenses_adapt = Defences adapt

knob-of = { $owner }: { $what }
knob-player = player
knob-attack = attack ({ $weapon })
knob-defense = defence ({ $weapon })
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
