### The command line.

about-zephyrus = A tactics game and rules lab for the combat rules of Mundo de Zephyrus. With no command, it opens the window.
synopsis-zephyrus = zephyrus [OPTIONS] [FILE | COMMAND]
examples-zephyrus =
    zephyrus
    zephyrus toll-bridge --seed 7
    zephyrus my-fight.ron --screenshot fight.png
about-list = Names the bundled scenarios
synopsis-list = zephyrus list [OPTIONS]
examples-list = zephyrus list --lang pt-BR
about-run = Plays a file’s rounds, lets the computer finish, and prints the story
synopsis-run = zephyrus run [OPTIONS] <FILE>
examples-run =
    zephyrus run toll-bridge --seed 7
    zephyrus run my-fight.ron --rounds 3 --format json
    zephyrus run road-ambush --round 2 --for Escort --format bbcode
about-check = Plays each file’s rounds and tests what it expects
synopsis-check = zephyrus check [OPTIONS] <PATH>...
examples-check = zephyrus check tests/cases
about-odds = Gives the exact odds of one blow, with every step, and at every distance
synopsis-odds = zephyrus odds [OPTIONS] <FILE> <ATTACKER> <TARGET>
examples-odds =
    zephyrus odds practice-yard Clara Sentry --maneuver aim --set aim_bonus=20
    zephyrus odds toll-bridge Bento Brigand --maneuver all-out --json

help-file = A scenario file, or the name of a bundled scenario
help-path = Files, or folders to search for .ron files
help-attacker = The fighter who strikes
help-target = The fighter who is struck; it waits, with its best whole defence
help-screenshot = Saves the first settled frame, and exits
help-lang = The language; by default, the system’s
help-seed = The seed of the dice
help-rule = Sets a house rule; may be repeated
help-control = Who plays a side: Human, Tactical, Simple or Berserker; may be repeated
help-rounds = Stops after round N
help-format = The form of the output; by default, text
help-maneuver = The kind of blow, or `aim` for a shot after a round of aiming; by default, attack
help-json = Prints JSON
help-out = Writes the result to this file, in place of the terminal
help-help = Shows this help
help-version = Shows the version

usage-heading = Usage:
usage-file = FILE
usage-side = SIDE
usage-knob = KNOB
usage-knob-value = KNOB=VALUE
usage-knob-values = KNOB=VALUES
usage-name-value = NAME=VALUE
usage-side-player = SIDE=PLAYER
usage-out = OUT
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-examples = Examples
usage-no-value = `{ $arg }` needs a value.
usage-bad-choice = `{ $value }` is not a valid value for `{ $arg }`. It is one of: { $good }.
usage-bad-number = `{ $value }` is not a valid value for `{ $arg }`, which takes a whole number from { $least } to { $most }.
usage-missing = this is missing: { $arg }.
usage-conflict = `{ $arg }` excludes `{ $other }`: give one of them.
usage-twice = `{ $arg }` is given twice.
usage-out-needs-command = `--out` goes with a command, such as `run` or `simulate`.
usage-out-is-used = `--out` would replace { $file }, which this command also reads or saves. Choose another name.
usage-unexpected = `{ $arg }` was not expected.
usage-see-help = See `zephyrus --help`.
usage-needs-pair = { $flag } takes { $form }, not `{ $found }`.
usage-window-and-command = a command comes first, before its file, and `--screenshot` goes with no command.

check-passed = ok    { $file }
check-failed = FAIL  { $file }: { $failures }
check-bad = BAD   { $file }
check-failure = round { $round } (line { $line }): expected { $expected }, actual { $actual }
check-refused = Refused ({ $why })
check-allowed = Allowed
check-unfinished = a battle that goes on
check-no-initiative = no initiative, being unconscious
check-no-files = no .ron file was found in { $paths }.

no-display = there is no display to open a window on, but `zephyrus list`, `run`, `check` and `odds` need none.
no-window-built = this build has no window, but `zephyrus list`, `run`, `check` and `odds` need no display.
no-graphics = no usable graphics driver was found. Install the latest one for your card, with Vulkan, Metal or DirectX 12 (on Debian or Ubuntu, `mesa-vulkan-drivers` and `libvulkan1`).
no-keyboard-library = the keyboard library xkbcommon is missing. Install it (on Debian or Ubuntu, `libxkbcommon-x11-0`).
cannot-write = { $file } could not be written: { $cause }
cannot-print = the output could not be written: { $cause }
help-save = Saves the battle as it then stands

mishap-no-folder = its folder does not exist
mishap-not-allowed = you do not have permission
mishap-read-only = the disk is read-only
mishap-read-only-file = the file is marked read-only
mishap-full = the disk is full
mishap-too-large = the disk takes no file so large
mishap-is-folder = a folder has that name
mishap-bad-name = the system does not allow that name

save-strayed = This save’s rounds no longer lead to where it stood, so it opens from its saved state.
save-differs = { $field }: the set-up and the rounds give { $reached }, and the state has { $saved }.
save-edit-the-state = Hit points, places, points and what is held or packed come from `state.fighters`. For such an edit to hold, write it there too.
save-dropped-rounds = With its rounds the save would pass 16 MiB, so it keeps only how the battle stands.
save-no-beginning = This battle was opened without its first rounds, so the save keeps only how it stands, and not the story since.
save-too-large = Nothing was saved: even without its rounds the file would pass 16 MiB.
save-failed = { $file } could not be written, and any earlier file of that name is as it was: { $cause }
save-would-erase = { $file } goes on to round { $last }, and saving over it now would erase what comes after round { $round }. Save under another name.
