### The story of a battle.

## What a fighter does or means to do. Each follows its name.

intent-attack = ataca { $target }
intent-shoot = atira em { $target }
intent-called-shot = visa { $target } ({ $part })
intent-disarm = tenta desarmar { $target }
intent-all-out = ataca { $target } com tudo
intent-charge = investe contra { $target }
intent-total-defense = fica em defesa total
intent-aim = mira em { $target }
intent-walk = anda { $metres }
intent-run = corre { $metres }
intent-walk-to = anda até { $cell }
intent-run-to = corre até { $cell }
intent-stand-up = levanta-se
intent-wait = espera
intent-face = vira-se para o { $facing }
intent-open = abre { $what }
intent-close = fecha { $what }
intent-drink = bebe { $name }
intent-use = usa { $name }
intent-read = lê { $name }
intent-spell = lança { $name }
intent-ritual = conduz o ritual de { $name }
intent-miracle = invoca { $name }
intent-on = { $doing } em { $target }
intent-first-aid = presta primeiros socorros a { $target }
intent-own-first-aid = trata o próprio ferimento
intent-test = faz um teste de { $test }
intent-improvise = tenta “{ $what }”
intent-pick-up = pega { $name } do chão
intent-draw = saca { $name }
intent-drop = larga { $name }
intent-mount = monta no cavalo
intent-dismount = desmonta
intent-talk = fala
intent-shout = grita

## Blows. $how is "melee" or "shot", and $turn picks among wordings.

story-hit =
    { $turn ->
        [0] { $who } acerta { $target } e causa { $dealt } de dano.
        [1] { $who } vence a guarda de { $target }: { $dealt } de dano.
       *[2] { $who } fere { $target } e causa { $dealt } de dano.
    }
story-shot-hits = O disparo de { $who } atinge { $target }: { $dealt } de dano.
story-critical = { $who } acerta um crítico em { $target }: { $dealt } de dano!
story-harmless = { $who } acerta { $target }, sem efeito.
story-miss =
    { $how ->
        [shot] O disparo de { $who } passa longe de { $target }.
       *[melee] { $who } ataca { $target } e erra.
    }
story-parried =
    { $turn ->
        [0] { $target } desvia o golpe de { $who }.
       *[1] { $target } apara o golpe de { $who }.
    }
story-shielded =
    { $how ->
        [shot] O disparo de { $who } para no escudo de { $target }.
       *[melee] O golpe de { $who } resvala no escudo de { $target }.
    }
story-dodged =
    { $how ->
        [shot] { $target } escapa do disparo de { $who }.
       *[melee] { $target } se esquiva do golpe de { $who }.
    }
story-disarms = { $who } desarma { $target }.
story-humiliates = { $who } desarma { $target } de modo humilhante!
story-hits-thing = { $who } acerta em cheio o que { $target } carrega.
story-unseen-miss = Um inimigo oculto ataca { $target } e erra.
story-unseen-hit = Um inimigo oculto acerta { $target }: { $dealt } de dano!
story-unseen-touch = Um inimigo oculto acerta o que { $target } carrega!

tag-all-out = ataque total
tag-mounted = a cavalo
tag-surprise = surpresa
tag-distracted = alvo distraído
tag-aimed = com mira
tag-long-range = alcance longo
tag-cover = cobertura
tag-blindly = às cegas
tag-from-behind = pelas costas
tag-called = localizado: { $part }
tag-disarm = desarme

## Everything else

story-does = { $who } { $doing }.
story-order-lost = { $who } perde a ação: { $why }.
story-blocked = { $who } encontra o caminho barrado.
story-to-cell = até { $cell }
story-stopped-short = parou antes
story-charges = { $who } avança { $metres } em carga.
story-closes-in = { $who } se aproxima { $metres }.
story-backs-up = { $who } fica sem espaço e recua até { $cell }.
story-defenses = { $count } defesas
story-aim-broken = { $who } perde a mira: { $why }.
story-falls = { $who } cai inconsciente.
story-dies = { $who } morre.
story-bleeds = { $who } sangra.
story-wakes = { $who } recobra os sentidos, no chão.
story-revealed = { $who } sai do esconderijo.
story-alerted = { $side }: em alerta.
story-loses-hold = { $who } perde { $thing }, que cai em { $cell }.
story-catches = { $who } pega { $thing } no ar.
story-breaks = { $thing } de { $who } se despedaça.
story-fumbles = { $who } e mais alguém tentam pegar ao mesmo tempo, e ninguém consegue.
story-jammed = A porta em { $cell } não fecha: há alguém no vão.
story-unhorsed = { $who } cai da sela.
story-text = Está escrito: “{ $text }”
story-ritual-done = { $who } conclui o ritual de { $name }.
story-ritual-broken = O ritual de { $who } é interrompido.
story-healed = { $who } recupera { $amount } PV.
story-harmed = { $who } sofre { $dealt } de dano ({ $kind }).
story-falls-through = { $who } despenca pelo alçapão e sofre { $dealt } de dano.
story-affected = { $name } faz efeito em { $who }.
story-darkness = A escuridão envolve { $cell }.
story-effect-ends = Passa o efeito de { $name } em { $who }.
story-says = { $who } diz: “{ $words }”
story-shouts = { $who } grita: “{ $words }”
story-tested =
    { $verdict ->
        [miss] { $who } { $doing } e falha.
        [critical] { $who } { $doing }, com sucesso crítico!
       *[hit] { $who } { $doing }, com sucesso.
    }
story-needed = precisava de { $chance }
story-victory = Vitória: { $side }.
story-draw = A batalha termina empatada.
text-initiative = Iniciativa: { $order }
