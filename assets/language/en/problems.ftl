### What can be wrong with a file, and what would be right.

error = error
fault-no-such-file = there is no such file or bundled scenario. The nearest bundled one is `{ $nearest }`; `zephyrus list` names them all.
fault-no-such-text-file = there is no such file.
fault-too-many = there are more problems than these { $shown }. Mend them, and try again.
fault-unreadable = the file cannot be read: { $cause }
fault-is-folder = this is a folder. Name a file in it.
fault-not-text = this is not a text file (a picture or a document, perhaps). Save it as plain text, in UTF-8.
fault-empty = the file is empty. A scenario needs `fighters`, and a `map` or a `size`.
fault-over-limit = this is over the limit of { $most } { $what }.
fault-newer-version = this file is in format { $found }, from a newer version of Zephyrus; this one reads format { $known }. Update the program.
fault-expected = expected { $token } here.
fault-curly-quotes = these are curly quotes, as word processors write them. Use straight ones: "
fault-ends-too-soon = the file ends too soon. Close every `(`, `[` and `"`.
fault-wrong-length = these brackets need more values than the { $found } given. A cell is `(x, y)`.
fault-missing-field = the field `{ $field }` is missing from the brackets that end here.
fault-given-twice = `{ $key }` is given twice. Keep one.
fault-unknown = there is no { $kind } `{ $found }`.
fault-nearest = Did you mean `{ $nearest }`?
fault-known = Known: { $known }
fault-not-between = { $found } is out of range. It must be from { $least } to { $most }.
fault-bad-dice = `{ $found }` is not a dice expression. Write one like `1d6` or `2d4+1`.
fault-large-dice = `{ $found }` is over the limit of { $dice } dice of { $faces } faces, plus { $bonus }.
fault-rule-choice = `{ $rule }` cannot be `{ $found }`. It is one of: { $values }.
fault-rule-number = `{ $rule }` cannot be `{ $found }`. It is a whole number from { $least } to { $most }.
fault-rule-orders = `{ $rule }` cannot be `{ $found }`. It is a list with any of these: { $values }.
fault-blank-name = a name cannot be blank.
fault-repeated-name = the name `{ $name }` is already taken. Each must be unique.
fault-no-map = there is no ground to fight on. Give a `map` of rows, or `size: (width, height)`.
fault-map-and-size = both `map` and `size` are given. Keep one.
fault-ragged-row = this map row has { $found } cells, and the others { $wanted }. All rows must be the same length.
fault-no-fighters = there are no fighters. List them under `fighters`, each with a `name`, a `side` and `at`.
fault-off-map = { $name } is at { $cell }, off the map. Its cells run from (0, 0) to { $last }.
fault-not-walkable = { $name } cannot stand at { $cell } ({ $terrain }). Choose a walkable cell.
fault-shared-cell = { $name } is on { $cell }, the same cell as { $other }. Choose a free one.
fault-unknown-weapon = the armoury has no `{ $found }`. Did you mean `{ $nearest }`? For a weapon of your own, give its `damage`.
fault-value-and-points = this skill has both a final value and `points`. Keep one.
fault-backward-range = a range is `(normal, maximum)`, with the smaller figure first.
fault-cannot-be-warded = no IP protects against this kind of damage ({ $kind }). `immune` does.
fault-slip =
    { $slip ->
        [percent] `{ $found }` has a percent sign, and a file takes the bare number. Write `{ $right }`.
        [pair] `{ $found }` is two numbers, which a file keeps apart. Write `{ $right }`.
        [fraction] `{ $found }` is not a whole number, as every figure must be. Write `{ $right }`.
        [quoted] `{ $found }` is a number in quotation marks. Write `{ $right }`.
       *[bare-dice] `{ $found }` is dice, which go in quotation marks. Write `{ $right }`.
    }
notice = notice
notice-at-line = Line { $line }: { $words }
fault-alike-names =
    { $kind ->
        [side] { $found } and { $other } look alike, but are two sides, and will fight each other. If they are one, spell them the same.
       *[other] { $found } and { $other } look alike, and are easily confused. Give them clearly different names.
    }
fault-ignored-skill = `{ $skill }` under `skills` is read only by a `SkillTest`, and changes nothing in a fight. For that, write `{ $instead }`.
idle-ranged-defense = this does nothing: a ranged weapon always parries at 0.
idle-ranged-one-handed = this does nothing: a ranged weapon always takes both hands.
idle-melee-ammo = `ammo` does nothing on a weapon with no `range`. To throw several, list each as a weapon with `thrown`.
idle-unthrowable = `thrown` does nothing on a ranged or a natural weapon.
idle-natural-in-hand = this does nothing: a natural weapon is always ready, and is in no hand.
idle-stowed-off-hand = `off_hand` does nothing on a weapon that is `stowed`.
idle-no-shield-to-stow = `shield_stowed` does nothing without `shield`, which gives the shield and its skill.
idle-potion-range = `range` does nothing on a potion, which is always for whoever drinks it.
idle-power-unaffordable = one of these powers can never be used: give the fighter `magic` points, or `faith` for a miracle.
fault-not-a-cell = `{ $found }` is not a cell. Write one as `(x, y)`.
fault-no-weapon-for = { $fighter } has no weapon with a `{ $field }`.
fault-no-hand-free = no hand is free for `{ $name }`. There are two, and a greatsword or a ranged weapon takes both.
fault-cannot-be-aiming = { $name } can be aiming only at an enemy, with a ranged weapon in hand.
fault-hostile-to-oneself = a harmful effect needs an enemy, so give it `range: Touch` or `range: Metres(n)`; it cannot be a potion.
fault-mixed-means = all the parts of one defence must have the same `with`.
fault-no-such-face = { $fighter } rolls a d{ $faces } here, which has no face { $face }. Its faces are 1 to { $faces }.
fault-face-left-over = round { $round }: the face { $face } is left over, since { $fighter } rolls no such die. A blow takes a d100, and damage dice only if it hits.
fault-illegal-order = round { $round }: { $fighter } cannot do this: { $why }.
fault-illegal-defense = round { $round }: { $fighter } cannot defend like this: { $why }.
fault-round-after-end = the battle ended with round { $ended }. Remove the rounds after it.

kind-field = field
kind-word = value
kind-fighter = fighter
kind-side = side
kind-armor = armour
kind-power = power
kind-item = item
kind-name = weapon, item, power or skill
kind-rule = house rule
kind-glyph = map glyph
kind-language = language
kind-player = player
kind-stock = fighter of the bestiary
kind-later-chapter = later chapter
family-Townsfolk = Townsfolk
family-Soldiers = Soldiers
family-Outlaws = Outlaws
family-Casters = Casters
family-Beasts = Beasts
family-Undead = Undead
family-Monsters = Monsters

token-comma = a comma or a closing bracket before the text
token-colon = a colon (`:`)
token-open-paren = an opening `(`
token-close-paren = a comma or a closing `)`
token-open-list = a list in `[ ]`
token-close-list = a comma or a closing `]`
token-open-map = pairs in `{"{ }"}`
token-close-map = a comma or a closing `{"}"}`
token-text = text in double quotes
token-close-quote = a closing `"` for the text that begins
token-escape = `\\` for a backslash
token-close-comment = a closing `*/`
token-integer = a whole number
token-smaller-integer = a whole number within the limits (10000 for a figure)
token-boolean = `true` or `false`
token-word = a field or a keyword, without quotes,
token-end = the end of the file
token-value = a value of another kind

limit-file-size = MiB in a file
limit-map-side = cells along a map’s side
limit-fighters = fighters
limit-figure = for an attribute, a skill or hit points
limit-attacks = attacks a round
limit-rounds = rounds
limit-name-length = characters in a name
limit-nesting = levels of nested brackets
limit-goals = goals
limit-chapters = chapters
fault-stopped-early = only the last round can be `stopped`.
fault-no-such-thing = the set-up gives { $owner } no such “{ $thing }”. `of` names the fighter who brought a thing.
fault-in-two-places = one { $thing } is in two places. A fighter that the state does not list still has all that it brought.
fault-item-named-shield = that name is kept for the shield. Give the item another.
