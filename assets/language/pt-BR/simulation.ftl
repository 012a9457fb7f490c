### Batches of battles.

about-simulate = Joga muitas batalhas a partir de um cenário e compara variantes dele
synopsis-simulate = zephyrus simulate [OPÇÕES] <ARQUIVO>
examples-simulate =
    zephyrus simulate toll-bridge --runs 5000 --maps
    zephyrus simulate toll-bridge --versus defesa_pelas_costas=0
    zephyrus simulate toll-bridge --sweep Clara.ataque=30..60:10 --csv --out valores.csv
    zephyrus simulate road-ambush --sweep Iara.posição
    zephyrus simulate mirror-duel --balance all_out_attack
    zephyrus simulate toll-bridge --battle 17 --out batalha.ron
help-runs = Quantas batalhas jogar de cada variante; por padrão 1000, ou 100 ao variar a casa inicial
help-threads = Quantas threads usar; por padrão, uma por núcleo
help-set = Ajusta antes um parâmetro: uma regra da casa, LUTADOR.CAMPO, LUTADOR.ARMA.CAMPO ou LADO.jogador; pode ser repetida
help-versus = Compara o cenário com uma variante que tem este ajuste; pode ser repetida
help-sweep = Compara o cenário com vários valores de um parâmetro: A,B,C ou DE..ATÉ:PASSO; dada duas vezes, desenha uma grade
help-balance = Procura o valor de um parâmetro que dá a um lado a proporção de vitórias desejada
help-side = O lado cujas vitórias são acompanhadas; por padrão, o do parâmetro ou o primeiro
help-share = A porcentagem de vitórias desejada; por padrão, 50
help-maps = Desenha também onde os lutadores caíram e de onde partiram os golpes
help-one-battle = Imprime a batalha N da série como cenário, para abrir ou jogar
help-csv = Imprime CSV para planilhas

sim-heading =
    { $runs ->
        [0] { $title }: nenhuma batalha
        [one] { $title }: uma batalha
       *[other] { $title }: { $runs } batalhas
    }
sim-interrupted = Simulação interrompida após { $done } de { $runs } batalhas.
sim-bad-sweep = --sweep pede de 2 a { $most } valores, como PARÂMETRO=A,B,C ou PARÂMETRO=DE..ATÉ:PASSO, e não `{ $found }`.
sim-too-many-sweeps = --sweep vai uma vez, ou duas, com parâmetros diferentes, para uma grade de no máximo { $most } variantes.
sim-bad-balance = --balance pede um parâmetro que seja um número ou o dano de uma arma, como PARÂMETRO ou PARÂMETRO=DE..ATÉ, e não `{ $found }`.
sim-how-to-watch = Para assistir a uma batalha, repita o comando com `--battle N --out batalha.ron` e abra esse arquivo. Se for de uma variante, informe os valores dela com `--set`.
sim-as-it-stands = Como está
sim-draw = Empate
sim-between = { $low } a { $high }
sim-points = { $points } pontos
sim-beyond-noise = além do acaso
sim-within-noise = pode ser acaso
sim-rounds = Rodadas: { $mean } em média, de { $least } a { $most }, com mediana { $median }.
sim-rounds-change = Diferença nas rodadas: { $change }.
sim-stalled = Empates no limite de rodadas: { $battles }.
sim-noise = Cada proporção pode errar em até { $points } pontos.
sim-cells-key = Vitórias a partir de cada casa, em décimos (7 é de 70% a 79%): { $side }
sim-grid = Vitórias: { $side }. Linhas: { $rows }. Colunas: { $columns }.
sim-grid-key = * difere do cenário como está, além do acaso.
sim-map-key = Cada algarismo conta décimos da casa mais movimentada, que tem { $most } por batalha.
map-of-falls = Onde os lutadores caíram
map-of-blows = De onde partiram os golpes
balance-found = Com { $setting }, o lado { $side } vence { $share }, o mais perto de { $wanted }. O equilíbrio fica entre { $low } e { $high }.
balance-out-of-reach = Nenhum valor dá { $wanted } ao lado { $side }. O mais perto é { $share }, com { $setting }.
balance-stopped = A busca foi interrompida antes de ter uma resposta.

## Columns

# What spreadsheets in this language expect between the fields of a CSV file.
sim-csv-separator = ;
sim-variant = Variante
sim-winner = Vencedor
sim-runs = Simulações
sim-mean-rounds = Média de rodadas
sim-battles = Batalhas
sim-share = Proporção
sim-interval = Intervalo de 95%
sim-low = Proporção mínima
sim-high = Proporção máxima
sim-examples = Exemplos
sim-change = Diferença
sim-change-low = Diferença mínima
sim-change-high = Diferença máxima
sim-is-beyond-noise = Além do acaso
sim-fighter = Lutador
sim-side = Lado
sim-standing = De pé
sim-alive = Com vida
measure-blows = Golpes
measure-hits = Acertos
measure-criticals = Críticos
measure-damage_dealt = Dano causado
measure-damage_taken = Dano sofrido
measure-felled = Derrubou
measure-blows_from_behind = Golpes pelas costas
measure-damage_from_behind = Dano pelas costas
measure-aimed_shots = Disparos mirados
measure-damage_aimed = Dano com mira
measure-lost_orders = Ordens perdidas
sim-maneuvers = Manobras

## Knobs

knob-sure_miss_above = Chance máxima
knob-rear_arc = Arco das costas
knob-fighting_distracts = Lutar distrai
knob-declaration = Declaração
knob-attack_step = Passo antes do golpe
knob-bodies_give_cover = Corpos dão cobertura
knob-aim_clearance = Distância livre para mirar
knob-run_factor = Metros de corrida por CON
knob-running_loses = Quem corre perde
knob-charge_moves = Ataque total permite carga
knob-shots_met_by = Defesa contra disparos
knob-shot_test = Teste do disparo
knob-round_limit = Limite de rodadas
knob-morale = Moral
knob-parting_blows = Golpe na saída
knob-zone_of_control = Zonas de controle
knob-moves_adapt = Movimentos se adaptam
knob-blows_adapt = Golpes se adaptam
knob-defenses_adapt = Defesas se adaptam
knob-rear_defense = Defesa pelas costas
knob-flank_defense = Defesa pelo flanco
knob-all_out_attack = Ataque total: bônus
knob-all_out_damage = Ataque total: dano
knob-all_out_impact = Ataque total: impacto
knob-called_shot_attack = Localizado: ataque
knob-called_shot_damage = Localizado: dano
knob-critical_damage = Crítico: dano
knob-aim_percent = Mira: porcentagem
knob-aim_bonus = Mira: bônus
knob-long_range_attack = Ataque a longo alcance
knob-terrain_cover = Terreno dá cobertura
knob-blind_percent = Luta às cegas
knob-forbid = Ordens proibidas

knob-of = { $owner }: { $what }
knob-player = jogador
knob-attack = ataque ({ $weapon })
knob-defense = defesa ({ $weapon })
knob-damage = dano ({ $weapon })
knob-range = alcance ({ $weapon })
knob-max_range = alcance máximo ({ $weapon })
knob-at = casa inicial
knob-facing = direção
knob-shield = escudo
knob-dodge = esquiva
knob-hp = pontos de vida
knob-wounds = ferimentos
knob-ip = IP
knob-attacks = ataques por rodada
knob-level = nível
knob-magic = pontos de magia
knob-faith = pontos de fé

knob-is-true = sim
knob-is-false = não
knob-is-Open = aberta
knob-is-Blind = às cegas
knob-is-Defense = toda a defesa
knob-is-Dodge = só a esquiva
knob-is-ShieldOrDodge = escudo ou esquiva
knob-is-Shield = só o escudo
knob-is-Anything = qualquer defesa
knob-is-Resisted = resistido
knob-is-Plain = simples
knob-no-orders = nenhuma
