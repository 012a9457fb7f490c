### The vocabulary of the rules.

decimal-mark = ,
metres = { $metres } m
round = Rodada { $number }
brawl = Briga
hit-points = { $hp } PV
hit-points-of = { $hp }/{ $maximum } PV

attribute-con = CON
attribute-str = FR
attribute-dex = DEX
attribute-agi = AGI
attribute-int = INT
attribute-will = WILL
attribute-per = PER
attribute-cha = CAR

damage-kinetic = cinético
damage-ballistic = balístico
damage-fire = fogo
damage-gas = gás
damage-electric = elétrico
damage-acid = ácido
damage-cold = frio
damage-pressure = pressão
damage-fall = queda
damage-poison = veneno
immunity-kinetic = golpes
immunity-ballistic = projéteis
immunity-fire = fogo
immunity-gas = gás
immunity-electric = eletricidade
immunity-acid = ácido
immunity-cold = frio
immunity-pressure = pressão
immunity-fall = quedas
immunity-poison = veneno
immunity-blindness = cegueira
immunity-darkness = escuridão mágica
immunity-modifier = bênçãos e maldições
immunity-ward = proteções mágicas
immunity-haste = celeridade
immunity-mark = marcas

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

facing-north = norte
facing-north-east = nordeste
facing-east = leste
facing-south-east = sudeste
facing-south = sul
facing-south-west = sudoeste
facing-west = oeste
facing-north-west = noroeste

state-prone = no chão
    .masculine = caído
    .feminine = caída
state-blind = cego
    .masculine = cego
    .feminine = cega
state-deaf = surdo
    .masculine = surdo
    .feminine = surda
state-distracted = distraído
    .masculine = distraído
    .feminine = distraída
state-hidden = à espreita
    .masculine = escondido
    .feminine = escondida
state-alert = alerta
state-aiming = mirando
state-unconscious = inconsciente
state-dead = sem vida
    .masculine = morto
    .feminine = morta
state-bleeding = sangrando
state-mounted = a cavalo
    .masculine = montado
    .feminine = montada
state-hasted = com celeridade
state-casting = em ritual
state-poisoned = sob veneno
    .masculine = envenenado
    .feminine = envenenada

means-parry = Aparar
means-shield = Escudo
means-dodge = Esquiva

modified-agi = AGI
modified-attack = ataque
modified-defense = defesa
modified-initiative = iniciativa

part-head = cabeça
part-neck = pescoço
part-torso = tórax
part-arm = braço
part-leg = perna
part-shield = escudo

order-attack = Ataque
order-called-shot = Ataque localizado
order-disarm = Desarme
order-all-out = Ataque total
order-total-defense = Defesa total
order-aim = Mira
order-walk = Andar
order-run = Correr
order-stand-up = Levantar-se
order-wait = Esperar
order-open = Abrir
order-close = Fechar
order-drink = Beber
order-use = Usar
order-read = Ler
order-spell = Magia
order-ritual = Ritual
order-miracle = Milagre
order-first-aid = Primeiros socorros
order-skill-test = Teste de perícia
order-improvise = Improvisar
order-pick-up = Pegar
order-draw = Sacar
order-drop = Largar
order-mount = Montar
order-dismount = Desmontar
order-talk = Falar
order-shout = Gritar
order-charge = Carga
order-ready = Prontidão
order-shove = Empurrão
order-throw = Arremesso

terrain-ground = terreno aberto
terrain-road = estrada
terrain-planks = tábuas
terrain-flagstones = lajes
terrain-wall = parede
terrain-water = água
terrain-clutter = mesas, barris ou cerca
terrain-brush = mato
terrain-darkness = escuridão
terrain-closed-door = porta fechada
terrain-open-door = porta aberta
terrain-closed-window = janela fechada
terrain-open-window = janela aberta
terrain-closed-trapdoor = alçapão fechado
terrain-open-trapdoor = alçapão aberto
the-door = a porta
the-window = a janela
the-trapdoor = o alçapão

## The steps of a blow's odds

reason-base = Base
reason-skill = Perícia com a arma
reason-all-out = Ataque total
reason-mounted = De cima do cavalo
reason-effects = Efeitos
reason-surprise = Dobrado pela surpresa
reason-distracted = Dobrado: alvo distraído
reason-aimed = Mirado: { $aimed }
reason-called-shot =
    { $called_shot_attack ->
        [50] Metade: ataque localizado
       *[other] { $called_shot_attack }%: ataque localizado
    }
reason-disarm = Metade: desarme
reason-long-range =
    { $long_range_attack ->
        [50] Metade: além do alcance normal
       *[other] { $long_range_attack }%: além do alcance normal
    }
reason-cover = Metade: há gente no caminho
reason-target-unseen =
    { $blind_percent ->
        [50] Metade: não vê o alvo
       *[other] { $blind_percent }%: não vê o alvo
    }
reason-attacker-prone = Metade: ataca do chão
reason-parry = Aparar
reason-shield = Escudo
reason-dodge = Esquiva
reason-from-behind =
    { $rear_defense ->
        [50] Meia defesa: pelas costas
       *[other] { $rear_defense }% da defesa: pelas costas
    }
reason-from-flank = { $flank_defense }% da defesa: pelo flanco
reason-terrain-cover = Metade: o alvo tem cobertura
reason-attacker-unseen =
    { $blind_percent ->
        [50] Meia defesa: não vê o golpe
       *[other] { $blind_percent }% da defesa: não vê o golpe
    }
reason-target-prone = Meia defesa: alvo no chão
reason-critical-floor = Nunca abaixo do índice crítico
reason-sure-miss = Os resultados mais altos sempre erram
reason-strength = FR × 5
reason-target-strength = FR do alvo × 5
reason-contest-limit = Sempre de 5 a 95
aimed-doubled = o dobro do ataque
aimed-scaled = { $percent }% do ataque
aimed-raised = o ataque + { $bonus }
aimed-raised-and-scaled = (ataque + { $bonus }) × { $percent }%

odds-chance = Chance
odds-critical = crítico com { $index } ou menos
odds-expected = dano esperado { $damage }
odds-fells = derruba { $chance }
odds-no-damage = Não fere ninguém.
odds-illegal = Esse golpe não é permitido: { $why }.
harm-against = { $dice } contra IP { $ip }
injury-ip = − IP { $ip } = { $left }
injury-impact = impacto { $impact }
injury-immune = imune
injury-heroic = − { $points } de pontos heroicos = { $left }
harm-heroic = antes, { $points } pontos heroicos

## Effects

effect-heal = cura { $dice }
effect-harm = { $dice } de dano ({ $kind })
effect-ward = IP +{ $ip } ({ $kind })
effect-blindness = cegueira
effect-darkness = escuridão num raio de { $radius } m
effect-haste = uma ação a mais
effect-poison = veneno, { $dice } por rodada
effect-name-poison = Veneno
effect-unless = { $effect }, se falhar num teste de { $attribute }
effect-lasting =
    { $rounds ->
        [0] { $effect }, até o fim da rodada
        [one] { $effect }, por mais uma rodada
       *[other] { $effect }, por mais { $rounds } rodadas
    }
range-oneself = em si
range-touch = por toque
ritual-progress = rodada { $done } de { $takes }
player-Human = Pessoa
player-Tactical = Tático
player-Simple = Simples
player-Berserker = Furioso
all-of = { $first } e { $last }
