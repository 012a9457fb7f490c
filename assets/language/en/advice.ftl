### What the computer would do, and why.

advice = { $who } { $deed }: { $why }.
advice-and = { $first } and { $second }
advice-times =
    { $times ->
        [2] { $deed } twice
       *[other] { $deed } { $times } times
    }

## Blows.

motive-best-blow = it is the best blow on offer, and the defence stays up
motive-finish-off = one good hit should bring the target down
motive-gang-up = an ally is after the same target, whose defence cannot cover both blows
motive-from-behind = a blow from behind is the hardest to stop
motive-surprise = a surprise blow is Easy and meets no defence
motive-open-guard = the target has given up its defence this round
motive-interrupt = any wound will break the ritual
motive-charge-first = it is better to make the charge than to meet one
motive-no-reply = no enemy is placed to strike back this round
motive-worth-the-risk = the harder blow is worth the open guard
motive-pierce-armour = the extra damage is worth the harder roll
motive-disarm = taking that weapon away does more good than a wound
motive-knock-down = on the ground it fights at half its worth
motive-throw = it can be hurt before it is in reach
motive-strong-defense = against so strong a defence, one aimed shot beats two hasty ones
motive-receive = whoever comes will meet both a defence and a blow

## Footwork.

motive-advance = that closes the distance for the next round's attack
motive-flank = that spot is at an enemy's back
motive-form-line = side by side, neither can be got round
motive-screen = that bars the way to an ally who fights from afar
motive-guard = the enemy has to come, and an ally here needs guarding
motive-hold-narrows = in a narrow place only a few can strike at once
motive-race = the battle is won by getting there
motive-bar-the-way = the enemy has to come through here
motive-hold-the-ground = the battle is won by holding this ground
motive-contest = the enemy must not have that ground to itself
motive-wait-them-out = time is on our side
motive-keep-to-the-dark = in the dark only the enemy fights blind
motive-find-shot = from there a shot can get through
motive-evade = a slower enemy has declared a blow, and stepping away first spoils it
motive-stay-out-of-charge = that is nearer, but still beyond the enemy's charge
motive-step-back = several enemies could charge this spot, so it is better to let them come on
motive-keep-clear = whoever fights from afar should stay away from blades
motive-guard-back = there is an enemy behind
motive-brace = a second defence is worth more now than any blow
motive-give-ground = nobody can get past, and giving ground will draw the enemy out
motive-open-the-way = the way to the enemy lies through it
motive-rise = on the ground, attack and defence are both halved
motive-hold = no other place is better for now

## Hiding and seeking.

motive-lie-in-wait = the ambush is not ready to be sprung
motive-stalk = that gets nearer without being seen
motive-scout = no enemy is in sight, so the way lies onward
motive-search = an enemy is hiding somewhere, and must be looked for

## Gear.

motive-caught = with an enemy this close, a blade serves better than a bow
motive-better-weapon = it will serve better than what is in hand
motive-rearm = bare hands strike and parry poorly
motive-useless-weapon = that weapon cannot hurt this enemy, and bare hands can
motive-fetch-weapon = there is a weapon to pick up there
motive-mount = a rider moves faster, and strikes better at those on foot
motive-fetch-horse = there is a horse to mount there

## Powers and healing.

motive-heal = those wounds are too grave to leave
motive-revive = that may bring a fallen ally back into the fight
motive-reach-patient = a wounded ally there needs help
motive-sure-harm = it needs no roll to hit, and no defence meets it
motive-bolster = it will pay for itself over the next rounds
motive-hinder = it weakens a dangerous enemy for the next rounds
motive-ritual = it is worth the wait, if no wound breaks it
