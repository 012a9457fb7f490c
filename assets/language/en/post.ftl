### A post for the forum.

post-initiative = Initiative: { $order }
post-arithmetic = Rolls and sums
post-standing = How things stand
post-stance = { $cell }, facing { $facing }
post-magic = magic points: { $points }
post-faith = faith points: { $points }
post-heroic = heroic points: { $points }
post-ammo = { $count ->
    [one] { $name } (1 shot)
   *[other] { $name } ({ $count } shots)
}
post-health = Health
post-states = State
post-position = Position
post-gear = Gear
post-and = and
post-effect = { $name } until round { $until }
post-map = Map
post-key = Key: { $key }
post-horse = horse

## What the players read of an enemy, in place of its figures.

post-wounded = wounded
post-unhurt = unhurt
post-healed = { $who } is healed.
post-harmed = { $who } is struck ({ $kind }).
post-falls-through = { $who } drops through the trapdoor.
post-order-lost = { $who } loses the action.
post-tests = makes a test
post-aim-broken = { $who }’s aim is broken.

## The flags of `run`.

help-audience = Prints the version for that side’s players: no hidden enemies, and no enemy’s figures
help-table = Gives the fighters’ states as a table, in markdown or bbcode
help-only-round = Stops after round N, and prints that round alone
post-no-such-round = round { $round } cannot be told: this save stands at round { $last }, and did not keep the rounds before.
post-round-after-end = there is no round { $round } to tell: the battle ended in round { $last }.
post-no-json-for-players = `--for` goes with text, markdown or bbcode. JSON always holds everything.
