### The Narrator's rulings, and the dice that the Narrator types in.

ruling-sheet = The sheet of { $who } is changed.
ruling-remove = { $who } leaves the fight.
ruling-test = This round, the tests of { $who } are: { $terms }.
ruling-test-plain = The tests of { $who } go back to normal.
ruling-force = Forced: { $who } { $doing }.
ruling-unforce = The orders of { $who } are taken back.
ruling-change = New order: { $who } { $doing }.
ruling-paint = From { $first } to { $last }, the map now has: { $terrain }.
ruling-darkness-ends = The darkness lifts.
ruling-light = Light fills the place.
ruling-end = The end of the battle is ruled.
ruling-dice = A roll of { $dice } comes to { $total }.
ruling-dice-by = { $who } rolls { $dice }, and gets { $total }.
ruling-tests = makes a test of { $what }
ruling-against = against { $what }
ruling-contest = { $verdict ->
    [miss] { $who } loses a contest with { $other }.
    [critical] { $who } wins a contest with { $other }, by far!
   *[hit] { $who } wins a contest with { $other }.
}
ruling-renamed = { $old } is now known as { $new }.
ruling-changes-side = { $who } goes over to another side: { $side }.
ruling-moved = { $who } changes position.
ruling-knocked-down = { $who } falls to the ground.
ruling-becomes = { $who } is now { $state }.
ruling-no-longer = { $who } is no longer { $state }.
ruling-lets-go = { $who } no longer holds { $thing }.
ruling-wields = { $who } now holds { $thing }.
ruling-wounded = { $who } takes { $dealt } damage.
ruling-wounded-unseen = { $who } takes a wound.
ruling-revived = { $who } comes back to life.

## The lines of a sheet, as in “hit points 12 → 5”

ruled-hp = hit points
ruled-max-hp = maximum hit points
ruled-at = position
ruled-facing = facing
ruled-side = side
ruled-states = state
ruled-level = level
ruled-armor = armour
ruled-ip = IP
ruled-ward = IP ({ $kind })
ruled-attacks = attacks
ruled-held = in hand
ruled-pack = in the pack
ruled-first-aid = first aid
ruled-blind-fighting = Blind Fighting
ruled-yes = yes
ruled-magic = magic points
ruled-faith = faith points
ruled-heroic = heroic points
ruled-regenerates = regeneration
ruled-immune = immune to
ruled-lifeless = lifeless
ruled-flies = flies
ruled-powers = powers
ruled-horse = horse

## Steps of the odds

reason-ruled-modifier = The Narrator’s modifier
reason-ruled-easy = Doubled: ruled Easy
reason-ruled-hard = Halved: ruled Hard
explain-reason-ruled-modifier = The Narrator adds this to the fighter’s tests in this round, before any doubling or halving.
explain-reason-ruled-easy = The Narrator made the fighter’s tests Easy in this round: twice the attack.
explain-reason-ruled-hard = The Narrator made the fighter’s tests Hard in this round: half the attack.

## Dice to be typed in

die-initiative = { $who }’s initiative, d{ $faces }
die-blow = { $who }’s attack on { $target }, d{ $faces }
die-damage = { $who }’s damage to { $target }, d{ $faces }
die-own-damage = damage to { $who }, d{ $faces }
die-healing = { $who }’s healing of { $target }, d{ $faces }
die-own-healing = { $who }’s healing, d{ $faces }
die-test = { $who }’s test, d{ $faces }

## Rulings that cannot be made

fault-removed = { $name } has been taken out of the battle.
fault-is-campaign = this is a campaign, and not a battle. Open it in the window, or try it with `zephyrus campaign`.
fault-no-chapters = a campaign needs at least one chapter.
fault-no-room-to-deploy = this battle needs a `deploy` area for { $side } with { $cells } free cells, where the band will stand.
fault-corner-off-map = the corner { $cell } is off the map, which runs from (0, 0) to { $last }.
fault-area-has-no-floor = nobody can stand anywhere in this area.
fault-cast-out-of-order = a goal names { $name }, who must have the same place in `cast` as in `fighters`.
fault-no-such-effect = no effect of “{ $source }” is on { $fighter }.
fault-cannot-act = { $name } has no action to come in this round. Orders are forced after the initiative, and before the fighter’s beat.
fault-blank-line = the Narrator’s line cannot be blank.
fault-effect-does-not-last = this effect does not last. To wound or heal, change `wounds` with a `Sheet` ruling.
fault-lacks-skill = { $name } does not have this skill. Use an attribute or a `Value`.
fault-face-count = { $dice } needs one face for each die: { $count }, not { $found }.
fault-moment-never-came = the round does not come to this moment after the rulings before it. List rulings in the order in which they are made.
