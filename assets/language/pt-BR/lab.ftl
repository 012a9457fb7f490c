### The lab, and the forms that edit a fighter.

lab = Laboratório
this-battle = Esta batalha
save-as-test = Salvar como teste de regras…
open-in-lab = Abrir este momento no laboratório
briefing-edit = Abrir no laboratório
save-png = Salvar como imagem…
save-csv = Salvar como CSV…
file-damaged = Um arquivo do próprio programa não pôde ser lido e foi guardado à parte como { $file }.

tab-set-up = Preparação
tab-overlays = Camadas
tab-odds = Chances
tab-simulate = Simular
tab-tests = Testes
lab-play = Jogar
lab-replaced = Desfazer traz de volta a preparação que estava aqui.
lab-mend-first = Esta preparação é impossível como está. Corrija o que está marcado em vermelho e depois salve.
lab-more-problems = …e mais { $count }.
lab-map = Mapa
lab-fighters = Lutadores
lab-house-rules = Regras da casa
lab-briefing = Título e jogadores
lab-title = Título
lab-size = Largura × altura
lab-dark = Tudo escuro
lab-new = Novo
lab-other-map = Outro mapa
lab-open-ground = Campo aberto
shape-freehand = Pintar à mão livre
shape-line = Arrastar uma linha
shape-block = Arrastar um bloco
shape-room = Arrastar uma sala, com paredes em volta
shape-fill = Preencher uma área do mesmo terreno
lab-definitions = Poderes e itens próprios
lab-definitions-explained = O que você criar aqui pode entrar em qualquer ficha.
lab-new-power = Novo poder
lab-new-item = Novo item
edit-sort = Tipo
edit-cost = Custo em pontos
edit-takes = Rodadas de preparo
edit-text = O que está escrito
edit-has-effect = Tem efeito
edit-range-oneself = Em si
edit-range-touch = Por toque
edit-range-afar = À distância
item-potion = Poção
item-writing = Pergaminho ou livro
item-tool = Usado na mão
lab-sheet = A ficha
lab-nobody = Adicione um lutador para editar a ficha.
lab-copy = Copiar
lab-copy-explained = Põe uma cópia ao lado (D)
lab-remove-explained = Tira do mapa (Delete)
lab-hint-hand = Arraste uma peça para movê-la. O botão direito, ou Q e E, vira a peça selecionada.
lab-hint-brush = Clique ou arraste para pintar; arraste com o botão direito para mover a câmera. Esc larga o pincel.
brush-hand = selecionar e mover
brush-horse = um cavalo sem cavaleiro

## The question

lab-question = A pergunta
lab-needs-two = Para isso, é preciso ter lutadores de dois lados.
lab-attacker = Atacante
lab-target = Alvo
lab-maneuver = Manobra
lab-target-order = Ordem do alvo
lab-other-blows = Outros golpes no alvo
bearing-waits = Espera
bearing-strikes-back = Revida
bearing-fights-another = Luta com outro
bearing-runs = Corre
bearing-busy = Fala ou lê

## Overlays

lab-legend = Legenda
lab-legend-empty = Nenhuma casa tem resposta. Aponte para uma para ver o motivo.
overlay-chance = Chance de acerto
overlay-damage = Dano esperado
overlay-aim = Mira
overlay-sight = Visão
overlay-hiding = Esconderijos
overlay-range = Movimento
overlay-danger = Perigo
explain-overlay-chance = A chance de o atacante acertar o alvo, se estivesse em cada casa.
explain-overlay-damage = Os pontos de vida que o alvo perde em média, contando os erros, com um golpe vindo de cada casa.
explain-overlay-aim = De onde o atacante pode mirar no alvo, e o que impede a mira nas outras casas.
explain-overlay-sight = Como o alvo enxerga quem está em cada casa.
explain-overlay-hiding = Onde alguém escondido continuaria oculto para o lado do alvo.
explain-overlay-range = Até onde o atacante anda ou corre em uma rodada.
explain-overlay-danger = O dano que o atacante deve esperar em cada casa, se cada inimigo que a alcança der o seu golpe mais forte.
overlay-title =
    { $overlay ->
        [chance] Chance de acerto: { $attacker } → { $target } ({ $maneuver })
        [damage] Dano esperado: { $attacker } → { $target } ({ $maneuver })
        [aim] Mira: { $attacker } → { $target }
        [sight] Visão: { $target }
        [hiding] Esconderijos contra: { $target }
        [range] Movimento: { $attacker }
       *[danger] Perigo para: { $attacker }
    }
sight-blocked = Fora da linha de visão
sight-blind = Invisível: quem olha está cego
sight-dark = No escuro
sight-behind = Às suas costas
sight-brush = No mato: visível, se não estiver à espreita
sight-clear = À vista
hiding-safe = Continua oculto
hiding-found = É descoberto
hiding-found-by = { $who } descobre quem se esconder aqui.
aim-allowed = Pode mirar
aim-fight-nearby = Há uma luta a menos de { $needed } m
aim-out-of-range = Além de { $maximum } m
danger-none = Nenhum inimigo alcança esta casa nesta rodada.

## Odds

odds-as-if = Como se partisse de { $cell }, pois de onde o atacante está não se acerta o alvo.
odds-two-rounds = Duas rodadas com arma de disparo
odds-aim-and-shoot = Mirar e depois disparar
odds-shoot-twice = Disparar duas vezes
odds-to-fell = Chance de derrubar
odds-aim-refused = Onde estão, não é possível mirar: { $why }.
odds-by-distance = Chance por distância, em campo aberto: { $maneuver }
odds-metres = Metros
odds-from-front = Pela frente
odds-from-behind = Pelas costas
odds-distance = Distância
odds-aimed = Com mira
odds-damage-twice = Dano de dois disparos
odds-damage-aimed = De um mirado
odds-on-open-ground = Os dois sozinhos em campo aberto:
odds-aim-pays = Mirar compensa a { $distances }: aí um disparo mirado causa mais dano que dois comuns.
odds-aim-never-pays = Mirar nunca compensa aqui: a qualquer distância, dois disparos comuns causam pelo menos o mesmo dano.
odds-damage-by-distance = Dano em duas rodadas por distância, em campo aberto

## Batches

lab-seed = Semente
lab-people-are-tactical = Na simulação, o Tático joga no lugar de uma pessoa.
trial-explained = O computador joga esta preparação muitas vezes, para mostrar quem vence e com que frequência. Compare ou varie para ver quanto vale uma regra ou um número.
trial-as-it-stands = Como está
trial-compare = Comparar
trial-sweep = Variar
trial-grid = Grade
trial-balance = Equilibrar
trial-side = Vitórias de
trial-wanted = Proporção desejada
trial-bonus-from-to = Bônus de, até
trial-bonus-of = { $knob }, pelo bônus
trial-every-cell = São testadas até 101 casas, por todo o mapa. Um lutador escondido só é testado onde continuaria escondido.
trial-unsuited = Uma grade precisa de dois parâmetros diferentes, e uma variação, de pelo menos um valor.
trial-players = Quem joga
trial-running = Jogando as batalhas…
trial-cell-count = { $cell }: { $mean } por batalha
trial-count-key = Quanto mais clara a casa, mais vezes. A mais movimentada tem { $most } por batalha.
trial-cells-key = A borda branca marca uma diferença para a preparação como está que vai além do acaso.
lab-examples = Exemplos
lab-examples-replace = Cada um abre a sua própria preparação. Desfazer traz a sua de volta.
example-back-attack = Quanto vale um ataque pelas costas?
example-aiming = A que distância mirar compensa?
example-all-out = Que bônus equilibra o ataque total?
example-ambush = De que casa a emboscada é melhor?
trial-rules-and-players = Regras da casa e jogadores
trial-now = Agora
trial-instead = Em vez disso
trial-from-to = De, até
trial-step = Em passos de
trial-every-value = Todos os valores são testados.
trial-run = Simular as batalhas
trial-stop = Parar e mostrar o que já há
trial-stale = A preparação mudou depois destas batalhas.
trial-wins = Vitórias, com intervalos de 95%
trial-wins-of = Vitórias: { $side }
trial-watch = Assistir a uma
trial-watch-number = Assistir à batalha número

## Rule tests

tests-explained = Um teste de regras é uma batalha com os seus dados e os resultados esperados. Para criar um, jogue uma batalha e escolha “Salvar como teste de regras” no menu.
tests-choose = Testar uma pasta…
tests-again = Testar de novo
tests-count = Passaram: { $passed }. Falharam: { $failed }.
tests-open = Abrir na rodada { $round }

## A fighter's sheet

edit-name = Nome
edit-side = Lado
edit-place = Coluna, linha
edit-facing = Direção
edit-attributes = Atributos
edit-weapons = Armas
edit-protection = Proteção
edit-conditions = Condições e cavalo
edit-powers = Poderes
edit-items = Itens
edit-skills = Perícias
edit-set = Definido à mão. O botão direito faz o valor voltar a ser calculado.
edit-derived = Calculado a partir do resto da ficha. Arraste, ou clique e digite, para defini-lo.
edit-remove = Remover
edit-none = Nada
edit-nobody = Ninguém
edit-moves = Anda { $walk } m, corre { $run } m
edit-strength = bônus de força { $bonus }
edit-in-armor = com armadura, DEX { $dex } e AGI { $agi }
edit-level = Nível
edit-wounds = Ferimentos
edit-armor = Armadura
edit-ward = IP ({ $kind })
edit-add-ward = IP contra um tipo
edit-aiming-at = Já mirou em
edit-horse = A cavalo
edit-add-skill = Perícia
edit-add-weapon = Arma
edit-add-power = Poder
edit-add-item = Item
edit-holding = Na mão
edit-in-hand = Empunhar esta arma
edit-attack-defense = Ataque, defesa
edit-points = Ou pontos gastos
edit-damage = Dano
edit-kind = Tipo de dano
edit-look = Desenho
edit-adds-strength = Soma o bônus de força
edit-two-handed = Ocupa as duas mãos
edit-off-hand = Empunhada na outra mão
edit-nature = Monstros e heróis
edit-natural = Natural: garras, dentes, chifres
edit-add-immunity = Imunidade
edit-resist = Resiste com
edit-effect = Efeito
edit-rounds = Rodadas
edit-dice = Dados
edit-modified = Altera
edit-radius = Raio, em metros
effect-kind-poison = Veneno
effect-kind-harm = Dano
effect-kind-heal = Cura
effect-kind-modifier = Bônus ou penalidade
effect-kind-ward = Proteção
effect-kind-blindness = Cegueira
effect-kind-darkness = Escuridão
effect-kind-haste = Celeridade
effect-kind-mark = Lembrete com nome
effect-mark-example = Maldição
bestiary = O bestiário
bestiary-search = Busque, como em “5 esqueletos, ogro”
bestiary-count = Quantos adicionar. Eles são numerados.
bestiary-none = Não há ninguém assim no bestiário.
look-sword = Espada
look-dagger = Adaga
look-axe = Machado
look-mace = Maça
look-spear = Lança
look-bow = Arco
look-fist = Punho
look-claws = Garras
look-bite = Mordida
look-horns = Chifres
look-sting = Ferrão
body-person = Pessoa
body-rogue = Ladino
body-mage = Mago
body-priest = Sacerdote
body-goblin = Goblin
body-orc = Orc
body-ogre = Ogro
body-troll = Troll
body-skeleton = Esqueleto
body-zombie = Zumbi
body-ghoul = Carniçal
body-wraith = Espectro
body-golem = Golem
body-rat = Rato
body-wolf = Lobo
body-boar = Javali
body-lion = Leão
body-bear = Urso
body-spider = Aranha
body-bat = Morcego
body-wyvern = Serpe
body-dragon = Dragão
edit-figure = Miniatura
edit-figure-by-sheet = Conforme a ficha

## New fighters

recruit-title = Adicionar lutador
recruit-name = Lutador
recruit-side = Heróis
recruit-foes = Inimigos
recruit-blank = Começar com uma ficha simples
recruit-paste = Cole uma ficha
recruit-example =
    Guarda da cidade
    CON 13, FR 14, DEX 12, AGI 11
    PVs 15, IP 2
    Espada 45/40 dano 1d10
recruit-add =
    { $count ->
        [one] Adicionar este lutador
       *[other] Adicionar estes { $count }
    }
roster = O elenco
roster-empty = Os lutadores que você guardar a partir de uma ficha esperam aqui por outras batalhas.
roster-keep = Guardar
roster-keep-explained = Guarda no elenco, para outras batalhas
roster-kept = No elenco: { $who }.

## House rules

explain-rule-sure_miss_above = Um d100 acima disto sempre erra.
explain-rule-rear_arc = A largura das costas de um lutador: nenhuma, uma, três ou cinco das casas vizinhas.
explain-rule-fighting_distracts = Se atacar outro inimigo deixa o lutador distraído contra um golpe pelas costas.
explain-rule-declaration = Aberta: o mais lento declara primeiro, e todos ouvem. Às cegas: nenhum lado ouve o outro até todos declararem.
explain-rule-attack_step = Os metros que se pode andar antes de qualquer golpe corpo a corpo.
explain-rule-bodies_give_cover = Se um disparo com alguém no caminho, ou de dentro do corpo a corpo, tem metade do ataque.
explain-rule-aim_clearance = Não se pode mirar com uma luta a menos destes metros.
explain-rule-run_factor = Uma corrida cobre CON vezes estes metros.
explain-rule-running_loses = O que não serve de defesa para quem corre.
explain-rule-charge_moves = Se um ataque total pode andar até o alvo.
explain-rule-shots_met_by = As defesas que valem contra um disparo.
explain-rule-shot_test = Resistido: 50 + ataque − defesa. Simples: só o valor de ataque.
explain-rule-round_limit = Depois desta rodada, a batalha termina empatada.
explain-rule-morale = Quando metade de um lado do computador cai, cada um dos outros testa WILL ao fim de toda rodada, e se rende se falhar.
explain-rule-parting_blows = Se quem sai do alcance de um inimigo leva, na saída, o golpe que ele já tinha declarado.
explain-rule-zone_of_control = Se o movimento termina ao entrar no alcance de um inimigo.
explain-rule-moves_adapt = Se quem se move acha outro caminho, avança quando a carga falha e se vira para os inimigos ao lado.
explain-rule-blows_adapt = Se o golpe cujo alvo caiu ou escapou vai para o outro inimigo mais próximo.
explain-rule-defenses_adapt = Se a defesa reservada para um golpe que não vem fica livre para enfrentar os outros.
explain-rule-rear_defense = A porcentagem da defesa que resta contra um golpe pelas costas.
explain-rule-flank_defense = A porcentagem da defesa que resta contra um golpe vindo bem do lado.
explain-rule-all_out_attack = O que o ataque total soma ao ataque.
explain-rule-all_out_damage = O que o ataque total soma ao dano.
explain-rule-all_out_impact = O dano mínimo de um ataque total que acerta, seja qual for o IP.
explain-rule-called_shot_attack = A porcentagem do ataque que resta em um ataque localizado.
explain-rule-called_shot_damage = A porcentagem que o ataque localizado soma ao dano.
explain-rule-critical_damage = A porcentagem que o acerto crítico soma ao dano. Com um ataque localizado, as duas se somam.
explain-rule-aim_percent = O disparo mirado tem (ataque + bônus) × esta porcentagem.
explain-rule-aim_bonus = O que a mira soma ao ataque, antes da porcentagem.
explain-rule-long_range_attack = A porcentagem do ataque que resta além do alcance normal.
explain-rule-terrain_cover = Se um disparo contra quem está no mato, ou logo atrás de uma mesa ou cerca, tem metade do ataque.
explain-rule-blind_percent = A porcentagem do ataque e da defesa que resta contra quem não se vê.
explain-rule-forbid = Tipos de ordem que ninguém pode dar. Proibir o ataque total também proíbe a carga.
## Grammar

edit-gender = Gênero
edit-article = Com artigo (“o Guarda”)
gender-none = Não informado
gender-masculine = Masculino
gender-feminine = Feminino
lab-shelved = Desfazer traz de volta a preparação que estava aqui. Ela também ficou guardada em { $file }.
odds-damage = Dano
test-needs-a-round = Um teste de regras precisa de ao menos uma rodada inteira, jogada desde a preparação.
lab-a-horse = Um cavalo
file-newer = { $file } foi gravado por uma versão mais nova do programa e fica como está. As alterações não serão guardadas.
