### The story of a battle.

## What a fighter does or means to do. Each follows its name.

intent-attack = attacks { $target }
intent-shoot = shoots at { $target }
intent-called-shot = goes for { $target } ({ $part })
intent-disarm = tries to disarm { $target }
intent-all-out = goes all-out at { $target }
intent-charge = charges { $target }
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
intent-drink = drinks the { $name }
intent-use = uses the { $name }
intent-read = reads the { $name }
intent-spell = casts { $name }
intent-ritual = works the ritual of { $name }
intent-miracle = invokes { $name }
intent-on = { $doing } on { $target }
intent-first-aid = gives { $target } first aid
intent-own-first-aid = binds a wound
intent-test = tests { $test }
intent-improvise = tries “{ $what }”
intent-pick-up = picks up the { $name }
intent-draw = draws the { $name }
intent-drop = drops the { $name }
intent-mount = mounts a horse
intent-dismount = dismounts
intent-talk = talks
intent-shout = shouts

## Blows. $how is "melee" or "shot", and $turn picks among wordings.

story-hit =
    { $turn ->
        [0] { $who } hits { $target } for { $dealt }.
        [1] { $who } gets through to { $target } for { $dealt }.
       *[2] { $who } wounds { $target } for { $dealt }.
    }
story-shot-hits = { $who }’s shot finds { $target } for { $dealt }.
story-critical = { $who } lands a critical hit on { $target } for { $dealt }!
story-harmless = { $who } hits { $target }, to no effect.
story-miss =
    { $how ->
        [shot] { $who } shoots wide of { $target }.
       *[melee] { $who } swings at { $target } and misses.
    }
story-parried =
    { $turn ->
        [0] { $target } turns { $who }’s blow aside.
       *[1] { $target } parries { $who }’s blow.
    }
story-shielded =
    { $how ->
        [shot] { $who }’s shot thuds into { $target }’s shield.
       *[melee] { $who }’s blow glances off { $target }’s shield.
    }
story-dodged =
    { $how ->
        [shot] { $target } ducks { $who }’s shot.
       *[melee] { $target } dodges { $who }’s blow.
    }
story-disarms = { $who } disarms { $target }.
story-humiliates = { $who } disarms { $target } with humiliating ease!
story-hits-thing = { $who } strikes true at what { $target } carries.
story-unseen-miss = An unseen enemy attacks { $target }, and misses.
story-unseen-hit = An unseen enemy hits { $target } for { $dealt }!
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
tag-called = called: { $part }
tag-disarm = disarm

## Everything else

story-does = { $who } { $doing }.
story-order-lost = { $who } loses the action: { $why }.
story-blocked = { $who } finds the way barred.
story-to-cell = to { $cell }
story-stopped-short = stopped short
story-charges = { $who } charges { $metres }.
story-closes-in = { $who } closes in by { $metres }.
story-backs-up = { $who } is crowded back to { $cell }.
story-defenses = { $count } defences
story-aim-broken = { $who }’s aim is broken: { $why }.
story-falls = { $who } falls unconscious.
story-dies = { $who } dies.
story-bleeds = { $who } bleeds.
story-wakes = { $who } comes round, on the ground.
story-revealed = { $who } is hidden no more.
story-alerted = { $side }: on the alert.
story-loses-hold = { $who } loses the { $thing }, which lands at { $cell }.
story-catches = { $who } catches the { $thing } in the air.
story-breaks = { $who }’s { $thing } shatters.
story-fumbles = { $who } and another grab at once, and neither gets it.
story-jammed = The door at { $cell } will not shut: someone is in it.
story-unhorsed = { $who } falls from the saddle.
story-text = It reads: “{ $text }”
story-ritual-done = { $who } completes the ritual of { $name }.
story-ritual-broken = { $who }’s ritual is broken.
story-healed = { $who } is healed for { $amount }.
story-harmed = { $who } takes { $dealt } damage ({ $kind }).
story-falls-through = { $who } drops through the trapdoor and takes { $dealt } damage.
story-affected = { $name } takes hold of { $who }.
story-darkness = Darkness gathers round { $cell }.
story-effect-ends = { $name } wears off { $who }.
story-says = { $who } says: “{ $words }”
story-shouts = { $who } shouts: “{ $words }”
story-tested =
    { $verdict ->
        [miss] { $who } { $doing }, and fails.
        [critical] { $who } { $doing }, with a critical success!
       *[hit] { $who } { $doing }, and succeeds.
    }
story-needed = needed { $chance }
story-victory = Victory: { $side }.
story-draw = The battle ends in a draw.
text-initiative = Initiative: { $order }
