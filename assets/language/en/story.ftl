### The story of a battle.

## A common noun with its article.

definite = the { $name }
definite-numbered = { $name }

## What a fighter does or means to do. Each follows its name.

intent-attack = attacks { $target }
intent-shoot = shoots at { $target }
intent-called-shot = goes for { $target } ({ $part })
intent-disarm = tries to disarm { $target }
intent-all-out = goes all-out at { $target }
intent-charge = charges { $target }
intent-charge-to = charges { $target }, to { $cell }
intent-ready = stands ready
intent-shove = shoves { $target }
intent-throw = throws a weapon at { $target }
intent-total-defense = takes total defence
intent-aim = aims at { $target }
intent-walk = walks { $metres }
intent-run = runs { $metres }
intent-walk-to = walks to { $cell }
intent-run-to = runs to { $cell }
intent-stand-up = stands up
intent-wait = waits
intent-face = turns to the { $facing }
intent-open = opens { $what }
intent-close = closes { $what }
intent-drink = drinks { $name }
intent-use = uses { $name }
intent-read = reads { $name }
intent-spell = casts { $name }
intent-ritual = works the ritual of { $name }
intent-miracle = invokes { $name }
intent-on = { $doing } on { $target }
intent-first-aid = gives { $target } first aid
intent-own-first-aid = binds a wound
intent-test = tests { $test }
intent-improvise = tries “{ $what }”
intent-pick-up = picks up { $name }
intent-draw = draws { $name }
intent-drop = drops { $name }
intent-mount = mounts a horse
intent-dismount = dismounts
intent-talk = talks
intent-shout = shouts

## Blows. $turn, from 0 to 3, picks among wordings. $harm is `story-dealing`, or nothing.

story-dealing = , for { $dealt } damage
story-bare-hands = a fist
story-redirected = { $who } turns on { $target } instead.
story-parting = { $target } tries to break away.
story-held = { $who } was ready.
story-hit =
    { $turn ->
        [0] { $who } hits { $target } with { $weapon }{ $harm }.
        [1] { $who } gets through { $target }’s guard{ $harm }.
        [2] { $who } finds an opening and wounds { $target }{ $harm }.
       *[other] { $who }’s blow catches { $target }{ $harm }.
    }
story-all-out-hit =
    { $turn ->
        [0] { $who } throws everything into a blow that catches { $target }{ $harm }.
        [1] { $who } drops all guard and strikes { $target }{ $harm }.
       *[other] { $who } goes all-out and hits { $target }{ $harm }.
    }
story-called-hit =
    { $turn ->
        [0] { $who } picks the spot and catches { $target } in the { $part }{ $harm }.
        [1] { $who } goes for { $target }’s { $part } and finds it{ $harm }.
       *[other] { $who } hits { $target } in the { $part }{ $harm }.
    }
story-body-part =
    { $part ->
        [head] head
        [neck] neck
        [arm] arm
        [leg] leg
       *[torso] chest
    }
story-shot-hits =
    { $turn ->
        [0] { $who }’s shot finds { $target }{ $harm }.
        [1] { $who } lets fly and hits { $target }{ $harm }.
       *[other] { $who } shoots { $target }{ $harm }.
    }
story-critical =
    { $turn ->
        [0] { $who } finds { $target }’s weak spot with a critical hit{ $harm }!
        [1] A critical hit: { $who } catches { $target } squarely{ $harm }!
       *[other] { $who } lands a critical hit on { $target }{ $harm }!
    }
story-critical-blunted = { $who } strikes true, but into { $target }’s armour{ $harm }.
story-harmless = { $who } hits { $target }, to no effect.
story-natural-verb =
    { $look ->
        [bite] bites
        [claws] claws
        [horns] gores
        [sting] stings
       *[other] batters
    }
story-natural-hit =
    { $turn ->
        [0] { $who } lunges and { $verb } { $target }{ $harm }.
       *[other] { $who } { $verb } { $target }{ $harm }.
    }
story-natural-critical = A critical hit: { $who } { $verb } { $target } savagely{ $harm }!
story-natural-called = { $who } { $verb } { $target } in the { $part }{ $harm }.
story-natural-miss =
    { $look ->
        [bite] { $who } snaps at { $target } and misses.
        [claws] { $who }’s claws rake the air beside { $target }.
       *[other] { $who } lunges at { $target } and misses.
    }
story-beaten-off =
    { $turn ->
        [0] { $target } keeps { $who } at bay.
       *[other] { $target } beats off { $who }’s attack.
    }
story-shoves = { $who } shoves { $target } to the ground.
story-not-shoved = { $who } shoves { $target }, who stands firm.
story-throw-hits = { $who } throws { $weapon } and hits { $target }{ $harm }.
story-throw-misses = { $who } throws { $weapon } at { $target }, in vain.
story-heroic =
    { $turn ->
        [0] { $who }’s blow would have told, but { $target } twists away at the last instant.
       *[other] { $who } all but wounds { $target }, who escapes by a hair.
    }
story-miss =
    { $turn ->
        [0] { $who } swings at { $target } and misses.
        [1] { $who }’s blow goes wide of { $target }.
        [2] { $who } goes for { $target } with { $weapon }, and strikes only air.
       *[other] { $who } attacks { $target }, but misjudges the distance.
    }
story-shot-misses =
    { $turn ->
        [0] { $who } shoots at { $target } and misses.
        [1] { $who }’s shot whistles past { $target }.
       *[other] { $who } shoots wide of { $target }.
    }
story-parried =
    { $turn ->
        [0] { $target } turns { $who }’s blow aside.
        [1] { $who } attacks, but { $target } parries in time.
       *[other] { $target } parries { $who }’s blow.
    }
story-fended-off =
    { $turn ->
        [0] { $target } pushes { $who }’s arm aside.
        [1] { $who } attacks, but { $target } catches the arm in time.
       *[other] { $target } fends { $who } off with bare hands.
    }
story-shielded =
    { $turn ->
        [0] { $target } takes { $who }’s blow on the shield.
        [1] { $who } attacks, but { $target }’s shield is there.
       *[other] { $who }’s blow glances off { $target }’s shield.
    }
story-shot-shielded =
    { $turn ->
        [0] { $target } raises the shield and stops { $who }’s shot.
       *[other] { $who }’s shot thuds into { $target }’s shield.
    }
story-dodged =
    { $turn ->
        [0] { $target } steps clear of { $who }’s blow.
        [1] { $who } attacks, but { $target } slips aside.
       *[other] { $target } dodges { $who }’s blow.
    }
story-shot-dodged =
    { $turn ->
        [0] { $who } shoots, but { $target } leaps aside.
       *[other] { $target } ducks { $who }’s shot.
    }
story-not-disarmed = { $who } tries to disarm { $target }, and fails.
story-disarms = { $who } disarms { $target }.
story-humiliates = { $who } disarms { $target } with humiliating ease!
story-hits-thing = { $who } strikes true at what { $target } carries.
story-unseen-miss = An unseen enemy attacks { $target }, and misses.
story-unseen-hit = An unseen enemy hits { $target }{ $harm }!
story-unseen-touch = An unseen enemy strikes at what { $target } carries!

tag-all-out = all-out
tag-mounted = mounted
tag-surprise = surprise
tag-distracted = distracted
tag-aimed = aimed
tag-long-range = long range
tag-cover = cover
tag-blindly = blindly
tag-from-behind = from behind
tag-from-flank = from the flank
tag-called = called: { $part }
tag-disarm = disarm

## Everything else

story-does = { $who } { $doing }.
story-order-lost = { $who } loses the action: { $why }.
story-blocked = { $who } finds the way barred.
story-to-cell = to { $cell }
story-toward = { $doing } { $way }
story-order-was = the order was: { $doing }
story-left-with = now at { $hp } HP
story-stopped-short = stopped short
story-charges = { $who } charges { $metres }.
story-closes-in = { $who } closes in by { $metres }.
story-backs-up = { $who } has no room, and backs away.
story-defenses = { $count } defences
story-aim-broken = { $who }’s aim is broken: { $why }.
story-falls = { $who } falls unconscious.
story-dies = { $who } dies.
story-destroyed = { $who } is destroyed.
story-regenerates = { $who }’s wounds close, by { $amount }.
story-ran-out = { $who } has no shots left.
story-unaffected = { $name } does nothing to { $who }.
story-heroic-escape = { $who } escapes harm by a hair.
story-poisoned = { $who } is poisoned.
story-poison-works = The poison costs { $who } { $dealt } HP.
story-poison-ends = The poison in { $who } has run its course.
story-marked = { $who } is under an effect: { $name }.
story-succumbs = { $who } fails to resist.
story-resists = { $who } resists.
story-resists-poison = { $who } resists the poison.
story-bleeds = { $who } bleeds.
story-wakes = { $who } comes round, on the ground.
story-revealed = { $who } is hidden no more.
story-alerted = Now on the alert: { $side }.
story-loses-hold = { $who } loses hold of { $thing }.
story-catches = { $who } catches { $thing } in the air.
story-breaks = { $thing } that { $who } carried shatters.
story-fumbles = { $who } and another grab at once, and neither gets it.
story-jammed = The door will not close: someone is in the way.
story-unhorsed = { $who } falls from the saddle.
story-text = It reads: “{ $text }”
story-ritual-done = { $who } completes the ritual of { $name }.
story-ritual-broken = { $who }’s ritual is broken.
story-healed = { $who } is healed for { $amount }.
story-harmed = { $who } takes { $dealt } damage ({ $kind }).
story-falls-through = { $who } drops through the trapdoor and takes { $dealt } damage.
story-affected = { $who } comes under the effect of { $name }.
story-darkness = Darkness gathers.
story-effect-ends = The effect of { $name } on { $who } wears off.
story-says = { $who } says: “{ $words }”
story-shouts = { $who } shouts: “{ $words }”
story-tested =
    { $verdict ->
        [miss] { $who } { $doing }, and fails.
        [critical] { $who } { $doing }, with a critical success!
       *[hit] { $who } { $doing }, and succeeds.
    }
story-needed = needed { $chance } or less
story-victory = Victory: { $side }.
story-draw = The battle ends in a draw.
