### Batches of battles.

about-simulate = Joga muitas batalhas a partir de um cenário e compara variantes dele
synopsis-simulate = zephyrus simulate [OPÇÕES] <FILE>
examples-simulate =
    zephyrus simulate toll-bridge --runs 5000
    zephyrus simulate toll-bridge --versus rear_arc=90
    zephyrus simulate toll-bridge --sweep Clara.attack=30..60:10 --csv > valores.csv
    zephyrus simulate toll-bridge --battle 17 > batalha.ron
help-runs = Quantas batalhas jogar; por padrão, 1000
help-threads = Quantas threads usar; por padrão, uma por núcleo
help-set = Ajusta um parâmetro antes de jogar: uma regra da casa, LUTADOR.CAMPO, LUTADOR.ARMA.attack ou LADO.player; pode ser repetida
help-versus = Compara o cenário com uma variante que tem este ajuste; pode ser repetida
help-sweep = Compara vários valores de um parâmetro: A,B,C ou DE..ATÉ:PASSO
help-one-battle = Imprime a batalha N da série como cenário, para abrir ou jogar
help-csv = Imprime CSV para planilhas

sim-heading =
    { $runs ->
        [0] { $title }: nenhuma batalha
        [one] { $title }: uma batalha
       *[other] { $title }: { $runs } batalhas
    }
sim-interrupted = Simulação interrompida após { $done } de { $runs } batalhas.
sim-bad-sweep = --sweep pede de 2 a { $most } valores, como KNOB=A,B,C ou KNOB=DE..ATÉ:PASSO, e não `{ $found }`.
sim-how-to-watch = Para assistir a uma batalha, repita o comando com `--battle N > batalha.ron` e abra esse arquivo. Se for de uma variante, informe os valores dela com `--set`.
sim-as-it-stands = Como está
sim-draw = Empate
sim-between = { $low } a { $high }
sim-points = { $points } pontos
sim-beyond-noise = além do acaso
sim-within-noise = pode ser acaso
sim-rounds = Rodadas: { $mean } em média, de { $least } a { $most }, com mediana { $median }.
sim-rounds-change = Diferença nas rodadas: { $change }.
sim-stalled = Empates no limite de rodadas: { $battles }.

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
sim-change = Diferença para a primeira
sim-change-low = Diferença mínima
sim-change-high = Diferença máxima
sim-is-beyond-noise = Além do acaso
sim-fighter = Lutador
sim-side = Lado
sim-standing = De pé
sim-alive = Com vida
sim-blows = Golpes
sim-hits = Acertos
sim-criticals = Críticos
sim-dealt = Dano causado
sim-taken = Dano sofrido
sim-felled = Derrubou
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
knob-parting_blows = Golpe na saída
knob-zone_of_control = Zonas de controle
knob-moves_adapt = Movimentos se adaptam
knob-blows_adapt = Golpes se adaptam
knob-defenses_adapt = Defesas se adaptam

knob-of = { $owner }: { $what }
knob-player = jogador
knob-attack = ataque ({ $weapon })
knob-defense = defesa ({ $weapon })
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
