### The story of a battle.

## A common noun with its article. DE, EM and A merge a preposition with it: "do", "na", "ao".

definite = { $name }
    .masculine = o { $name }
    .feminine = a { $name }
definite-numbered = { $name }
    .masculine = o { $name }
    .feminine = a { $name }

## What a fighter does or means to do. Each follows its name.

intent-attack = ataca { $target }
intent-shoot = atira { EM($target) }
intent-called-shot = visa { $target } ({ $part })
intent-disarm = tenta desarmar { $target }
intent-all-out = ataca { $target } com tudo
intent-charge = investe contra { $target }
intent-charge-to = investe contra { $target }, até { $cell }
intent-ready = fica de prontidão
intent-shove = empurra { $target }
intent-throw = arremessa uma arma contra { $target }
intent-total-defense = fica em defesa total
intent-aim = mira { EM($target) }
intent-walk = anda { $metres }
intent-run = corre { $metres }
intent-walk-to = anda até { $cell }
intent-run-to = corre até { $cell }
intent-stand-up = se levanta
intent-wait = espera
intent-face = se vira para o { $facing }
intent-open = abre { $what }
intent-close = fecha { $what }
intent-drink = bebe { $name }
intent-use = usa { $name }
intent-read = lê { $name }
intent-spell = lança { $name }
intent-ritual = conduz o ritual de { $name }
intent-miracle = invoca { $name }
intent-on = { $doing } { EM($target) }
intent-first-aid = presta primeiros socorros { A($target) }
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

## Blows. $turn, from 0 to 3, picks among wordings. $harm is `story-dealing`, or nothing.

story-dealing = , causando { $dealt } de dano
story-bare-hands = o punho
story-redirected = { $who } troca de alvo e se volta contra { $target }.
story-parting = { $target } tenta se afastar.
story-held = { $who } estava de prontidão.
story-hit =
    { $turn ->
        [0] { $who } acerta { $target } com { $weapon }{ $harm }.
        [1] { $who } vence a guarda { DE($target) }{ $harm }.
        [2] { $who } acha uma brecha e fere { $target }{ $harm }.
       *[other] O golpe { DE($who) } atinge { $target }{ $harm }.
    }
story-all-out-hit =
    { $turn ->
        [0] { $who } parte com tudo para cima { DE($target) } e acerta{ $harm }.
        [1] { $who } abre a guarda e golpeia { $target } com toda a força{ $harm }.
       *[other] { $who } ataca com tudo e acerta { $target }{ $harm }.
    }
story-called-hit =
    { $turn ->
        [0] { $who } escolhe o ponto e fere { $target } { EM($part) }{ $harm }.
        [1] { $who } visa { $part } { DE($target) } e acerta{ $harm }.
       *[other] { $who } atinge { $target } { EM($part) }{ $harm }.
    }
story-body-part =
    { $part ->
        [head] a cabeça
        [neck] o pescoço
        [arm] o braço
        [leg] a perna
       *[torso] o peito
    }
story-shot-hits =
    { $turn ->
        [0] O disparo { DE($who) } atinge { $target }{ $harm }.
        [1] { $who } atira e acerta { $target }{ $harm }.
       *[other] { $who } alveja { $target }{ $harm }.
    }
story-critical =
    { $turn ->
        [0] { $who } acha o ponto fraco { DE($target) } num acerto crítico{ $harm }!
        [1] Acerto crítico: { $who } atinge { $target } em cheio{ $harm }!
       *[other] { $who } acerta um crítico { EM($target) }{ $harm }!
    }
story-critical-blunted = O golpe certeiro { DE($who) } esbarra na armadura { DE($target) }{ $harm }.
story-harmless = { $who } acerta { $target }, sem efeito.
story-natural-verb =
    { $look ->
        [bite] morde
        [claws] dilacera
        [horns] chifra
        [sting] ferroa
       *[other] golpeia
    }
story-natural-hit =
    { $turn ->
        [0] { $who } avança e { $verb } { $target }{ $harm }.
       *[other] { $who } { $verb } { $target }{ $harm }.
    }
story-natural-critical = Acerto crítico: { $who } { $verb } { $target } com ferocidade{ $harm }!
story-natural-called = { $who } { $verb } { $target } { EM($part) }{ $harm }.
story-natural-miss =
    { $look ->
        [bite] { $who } tenta morder { $target } e abocanha o ar.
        [claws] As garras { DE($who) } passam rente { A($target) }.
       *[other] { $who } investe contra { $target } e erra.
    }
story-beaten-off =
    { $turn ->
        [0] { $target } mantém { $who } à distância.
       *[other] { $target } rechaça o ataque { DE($who) }.
    }
story-shoves = { $who } derruba { $target } com um empurrão.
story-not-shoved = { $who } empurra { $target }, que não sai do lugar.
story-throw-hits = { $who } arremessa { $weapon } e acerta { $target }{ $harm }.
story-throw-misses = { $who } arremessa { $weapon } contra { $target }, em vão.
story-heroic =
    { $turn ->
        [0] O golpe { DE($who) } ia acertar em cheio, mas { $target } se desvia no último instante.
       *[other] { $who } quase fere { $target }, que escapa por um fio.
    }
story-miss =
    { $turn ->
        [0] { $who } ataca { $target } e erra.
        [1] O golpe { DE($who) } passa longe { DE($target) }.
        [2] { $who } ataca { $target } com { $weapon }, mas só acerta o ar.
       *[other] { $who } tenta atingir { $target }, mas calcula mal a distância.
    }
story-shot-misses =
    { $turn ->
        [0] { $who } atira { EM($target) } e erra.
        [1] O disparo { DE($who) } passa zunindo perto { DE($target) }.
       *[other] O disparo { DE($who) } passa longe { DE($target) }.
    }
story-parried =
    { $turn ->
        [0] { $target } desvia o golpe { DE($who) }.
        [1] { $who } ataca, mas { $target } apara a tempo.
       *[other] { $target } apara o golpe { DE($who) }.
    }
story-fended-off =
    { $turn ->
        [0] { $target } empurra para o lado o braço { DE($who) }.
        [1] { $who } ataca, mas { $target } segura o seu braço a tempo.
       *[other] { $target } afasta { $who } com as mãos nuas.
    }
story-shielded =
    { $turn ->
        [0] { $target } bloqueia com o escudo o golpe { DE($who) }.
        [1] { $who } ataca, mas encontra o escudo { DE($target) }.
       *[other] O golpe { DE($who) } resvala no escudo { DE($target) }.
    }
story-shot-shielded =
    { $turn ->
        [0] { $target } ergue o escudo e detém o disparo { DE($who) }.
       *[other] O disparo { DE($who) } para no escudo { DE($target) }.
    }
story-dodged =
    { $turn ->
        [0] { $target } sai da frente do golpe { DE($who) }.
        [1] { $who } ataca, mas { $target } se esquiva.
       *[other] { $target } se esquiva do golpe { DE($who) }.
    }
story-shot-dodged =
    { $turn ->
        [0] { $who } atira, mas { $target } salta para o lado.
       *[other] { $target } escapa do disparo { DE($who) }.
    }
story-not-disarmed = { $who } tenta desarmar { $target }, sem sucesso.
story-disarms = { $who } desarma { $target }.
    .masculine = { $target } é desarmado num golpe { DE($who) }.
    .feminine = { $target } é desarmada num golpe { DE($who) }.
story-humiliates = { $who } desarma { $target } de modo humilhante!
story-hits-thing = { $who } acerta em cheio o que { $target } carrega.
story-unseen-miss = Um inimigo oculto ataca { $target } e erra.
story-unseen-hit = Um inimigo oculto acerta { $target }{ $harm }!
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
tag-from-flank = pelo flanco
tag-called = localizado: { $part }
tag-disarm = desarme

## Everything else

story-does = { $who } { $doing }.
story-order-lost = { $who } perde a ação: { $why }.
story-blocked = { $who } encontra o caminho barrado.
story-to-cell = até { $cell }
story-toward = { $doing } para o { $way }
story-order-was = a ordem era: { $doing }
story-left-with = fica com { $hp } PV
story-stopped-short = parou antes
story-charges = { $who } avança { $metres } em carga.
story-closes-in = { $who } se aproxima { $metres }.
story-backs-up = { $who } fica sem espaço e recua.
story-defenses = { $count } defesas
story-aim-broken = { $who } perde a mira: { $why }.
story-falls = { $who } cai inconsciente.
    .masculine = { $who } cai desacordado.
    .feminine = { $who } cai desacordada.
story-dies = { $who } morre.
story-destroyed = { $who } se desfaz em pedaços.
    .masculine = { $who } é destruído.
    .feminine = { $who } é destruída.
story-regenerates = { $who } regenera { $amount } PV.
story-ran-out = { $who } fica sem munição.
story-unaffected = { $name } não faz efeito { EM($who) }.
story-heroic-escape = { $who } escapa por um fio.
story-poisoned = O veneno se espalha { EM($who) }.
    .masculine = { $who } fica envenenado.
    .feminine = { $who } fica envenenada.
story-poison-works = O veneno tira { $dealt } PV { DE($who) }.
story-poison-ends = Passa o efeito do veneno { EM($who) }.
story-marked = { $who } fica sob um efeito: { $name }.
story-succumbs = { $who } não consegue resistir.
story-resists = { $who } resiste.
story-resists-poison = { $who } resiste ao veneno.
story-bleeds = { $who } sangra.
story-wakes = { $who } recobra os sentidos, no chão.
    .masculine = { $who } recobra os sentidos, ainda caído.
    .feminine = { $who } recobra os sentidos, ainda caída.
story-revealed = { $who } sai do esconderijo.
    .masculine = { $who } já não está escondido.
    .feminine = { $who } já não está escondida.
story-alerted = Agora em alerta: { $side }.
story-loses-hold = { $who } deixa cair { $thing }.
story-catches = { $who } pega { $thing } no ar.
story-breaks = { $thing } { DE($who) } se despedaça.
story-fumbles = { $who } e mais alguém tentam pegar ao mesmo tempo, e ninguém consegue.
story-jammed = A porta não fecha: há alguém no vão.
story-unhorsed = { $who } cai da sela.
    .masculine = { $who } é derrubado da sela.
    .feminine = { $who } é derrubada da sela.
story-text = Está escrito: “{ $text }”
story-ritual-done = { $who } conclui o ritual de { $name }.
story-ritual-broken = O ritual { DE($who) } é interrompido.
story-healed = { $who } recupera { $amount } PV.
story-harmed = { $who } sofre { $dealt } de dano ({ $kind }).
story-falls-through = { $who } despenca pelo alçapão e sofre { $dealt } de dano.
story-affected = { $who } fica sob o efeito de { $name }.
story-darkness = A escuridão se espalha.
story-effect-ends = Passa o efeito de { $name } { EM($who) }.
story-says = { $who } diz: “{ $words }”
story-shouts = { $who } grita: “{ $words }”
story-tested =
    { $verdict ->
        [miss] { $who } { $doing } e falha.
        [critical] { $who } { $doing }, com sucesso crítico!
       *[hit] { $who } { $doing }, com sucesso.
    }
story-needed = precisava de { $chance } ou menos
story-victory = Vitória: { $side }.
story-draw = A batalha termina empatada.
