### The window.

language-name = Português
tagline = Escaramuças com as regras de combate do Mundo de Zephyrus. Cuidado com as costas.
credits = As regras são as do fórum Mundo de Zephyrus, uma versão caseira do Sistema Daemon.

## Buttons that many screens have

begin = Começar
cancel = Cancelar
close = Fechar
confirm = Confirmar
battles = Batalhas
menu = Menu
help = Ajuda
open = Abrir…
save = Salvar
save-as = Salvar como…
quit = Sair
undo = Desfazer
redo = Refazer
replay = Replay
pause = Pausar
resume = Reproduzir
skip = Pular

## The start screen, the menu and files

start-here = Comece aqui
record-won = Vitória
record-lost = Derrota
autosaves = Salvas enquanto você jogava
continue = Continuar
continue-finished = encerrada
continue-more = Anteriores…
forget = Apagar este salvamento automático
forget-confirm = Apagar?
seats = Quem joga
briefing-usual-rules = As de sempre. O movimento termina ao alcance de um inimigo, e quem sai dali leva o golpe na saída.
briefing-change-rules = Ver ou mudar
settings = Configurações
settings-language = Idioma
settings-speed = Animação
settings-size = Tamanho da interface
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Nenhuma
settings-damaged = Não foi possível ler as configurações, por isso valem as de fábrica. O arquivo danificado é { $file }.
autosave-damaged = Um salvamento automático não pôde ser lido e foi guardado à parte como { $file }.
open-title = Abrir
save-title = Salvar
saved = Salvo em { $file }
bad-file-title = Não foi possível abrir este arquivo
path-explained = Este sistema não oferece uma janela de arquivos. Digite o caminho.
path-replaces = Esse arquivo já existe.

## The battle screen

caption-turn = vez { DE($who) }
stage-initiative = Iniciativa
stage-declaration = Declaração
stage-resolution = Resolução
stage-damage = Dano
story = A história
story-earlier = Mais antigas
story-rolled = Tirou { $roll }; para acertar, precisava de { $chance } ou menos.
card-your-order = qual é a ordem?
card-yet-to-declare = ainda vai declarar
sheet-incoming = Golpe { DE($who) }
unseen-blow = Um golpe oculto
effect-until = { $name }, até a rodada { $round }
figure-hit-points = Pontos de vida
figure-weapon = Ataque / defesa · dano
figure-range = Alcance
figure-ip = IP
figure-attacks = Ataques
figure-moves = Andar / correr
figure-magic = Pontos de magia
figure-faith = Pontos de fé
figure-blind-fighting = Luta às Cegas
figure-pack = Carrega
figure-heroic = Pontos heroicos
figure-regenerates = Regenera
figure-immune = Imune a
figure-lifeless = Sem vida
figure-flies = Voa
figure-ammo = Munição
figure-thrown = Arremesso
figure-on-hit = Ao ferir

button-move = Mover
button-more = Mais…
button-more-explained = Poções, magias, portas, primeiros socorros, cavalos, falas e todas as outras ações.
button-done = Pronto
not-now = Agora não: { $why }.
ask-advice = Conselho
advice-follow = Fazer isso (H)
hint-obvious = { $who }: clique em um inimigo para atacar ou em uma casa para se mover.
hint-another = { $who } ainda pode agir nesta rodada. Dê outra ordem ou clique em Pronto.
hint-ritual = Clique { EM($who) } para continuar o ritual. Qualquer outra ordem o interrompe.
hint-prone = { $who } está no chão. Clique na peça para se levantar.
hint-move = Clique em uma casa: dentro da linha azul, anda; além dela, corre.
hint-target = { $order }: clique em um alvo marcado.
hint-cell = { $order }: clique em uma casa.
hint-facing = Clique na direção em que quer olhar, ou na mesma casa para encarar o inimigo.
hint-part = Escolha onde acertar.
hint-more = Escolha o que { $who } faz.
hint-defenses = Cada ponto de defesa tira 1% da chance de um golpe.

card-whole-defense = Se toda a defesa for contra você
card-shared =
    { $blows ->
        [one] A defesa se divide com mais um golpe.
       *[other] A defesa se divide com mais { $blows } golpes.
    }
card-assumes = Se ninguém se mover, virar ou cair antes.
card-undeclared = O alvo ainda vai declarar, e pode se mover, virar ou se defender mais.
card-no-defense = Você fica sem defesa nesta rodada.
card-no-dodge = Você fica sem esquiva nesta rodada.
card-behind = Pelas costas contra { $names }.
card-chargers = Na próxima rodada, ao alcance de uma carga: { $names }.
card-no-chargers = Nenhum golpe declarado chega aqui, e na próxima rodada nenhum inimigo à vista fica a uma carga de distância.
card-no-charge = Sem carga: { $why }.
card-stops-short = O caminho estará barrado, e você para em { $cell }.
card-escapes = Você escapa do ataque: { $names }.
card-zone = Ao alcance de um inimigo, onde todo movimento termina.
card-blow-fails = Com as ordens já dadas, o alvo terá escapado.
card-tied = empate: age no mesmo instante
card-acts-first-held = { $who } age antes, mas não sai do seu alcance sem enfrentar este golpe.
incoming-parting = Golpe { DE($who) }, na saída
incoming-held = Golpe { DE($who) }, de prontidão
incoming-charge = Carga { DE($who) }
choose-part = Escolher a parte
hint-charge = Ataque total: clique em um alvo ou na casa numerada de onde golpear. As verdes ficam às costas dele.
hint-target-then-part = Clique em um alvo marcado e depois escolha onde acertar.
legend-sight = O que { $who } vê
legend-sight-explained = Aponte para um lutador na lista para ver com os olhos dele.
legend-danger = Perigo para { $who }
legend-danger-explained = O dano esperado em cada casa, se cada inimigo atacasse com tudo de onde está agora.
callout-critical = Crítico! −{ $lost }
callout-miss = Errou
callout-armor = { $lost ->
    [0] Armadura
   *[other] Armadura −{ $lost }
}
callout-from-behind = Pelas costas!
callout-arrived = Chegou
callout-yielded = Rende-se
callout-lost-hold = Soltou!
callout-order-lost = Ação perdida
callout-revealed = Ali!
callout-unaffected = Sem efeito
callout-knocked-down = No chão!

more-carry-on = continuar
cost-magic = { $points } de magia
cost-faith = { $points } de fé
cost-ritual = { $points } de magia · rodadas de preparo: { $rounds }
lacks-thing-near = não há nada no chão ao alcance
lacks-thing-in-pack = não há nada na mochila para empunhar
lacks-thing-in-hand = as mãos estão vazias
lacks-item = não carrega nenhum item desse tipo
lacks-power = não conhece nenhum poder desse tipo
part-thing-explained = O item cai ou quebra, e ninguém se fere.
test-figure = Um valor

defenses-automatic = Defesa automática
defenses-by-hand = Defesa manual
defenses-title = Como { $who } se defende?
defenses-default = Usar o padrão
defenses-chance = A chance de este golpe acertar
defenses-cannot-meet = Esta defesa não serve contra um disparo.

curtain-title = Agora é a vez de: { $side }
curtain-explained = Este lado tem segredos. Os outros jogadores devem desviar o olhar.
curtain-lift = Só eu estou olhando

replay-set-up = Antes da batalha
replay-beat = após a iniciativa { $beat }
replay-round-back = Voltar uma rodada (↑)
replay-beat-back = Voltar um lance (←)
replay-beat-on = Avançar um lance (→)
replay-round-on = Avançar uma rodada (↓)
replay-play-on = Jogar a partir daqui
replay-play-on-explained = Leva a batalha de volta a este momento (Enter)
replay-leave = Sair
replay-leave-explained = Volta à batalha como ela está (Esc)

ending-victory = Vitória
ending-defeat = Derrota
ending-draw = Empate
ending-winner = Quem ficou de pé: { $side }
ending-rounds =
    { $rounds ->
        [one] uma rodada
       *[other] { $rounds } rodadas
    }
ending-again = Jogar de novo
ending-next = Próxima batalha
ending-skirmish = Nova escaramuça
ending-camp = Voltar ao acampamento
ending-board = Ver o tabuleiro
feats-hits = Acertos
feats-criticals = Críticos
feats-dealt = Causou
feats-taken = Sofreu
feats-felled = Derrubou
feats-end = No fim

guide-dismiss = Ocultar o guia
guide =
    { $round ->
        [1] Você está na base azul, e o marinheiro está longe demais para um golpe. Clique em uma casa dentro da linha azul para andar, e de novo para encará-lo. O cartão diz se ele poderia investir contra você ali; a Prontidão recebe a carga com um golpe.
        [2] Aponte para o marinheiro laranja para ver a sua chance e a conta dela, e clique para atacar. Um número vermelho sobre você é a chance de ele acertar.
        [3] A lista à esquerda é a iniciativa. O mais lento declara primeiro e age por último: quando você estiver no topo, leia antes a ordem dele. Quando ele estiver, ouve a sua, e castiga um ataque total.
        [4] Experimente as ordens abaixo. O ataque total acerta mais e mais forte, mas deixa você sem defesa. O desarme é difícil, mas aí só restam os punhos dele.
        [5] Aponte para ele: as casas douradas são as costas, onde um golpe encontra menos defesa. Não dê as suas a ele.
       *[other] Na dúvida, H pergunta ao computador o que ele faria. Ctrl+Z desfaz uma ordem, mas os dados continuam os mesmos. F1 lista todas as teclas.
    }

## The help card

help-round = A cada rodada, todos rolam iniciativa. O mais lento declara primeiro, para que os rápidos possam reagir; depois, o mais rápido age primeiro. Um golpe acerta com um d100 de até 50 + ataque − defesa. Cada lutador tem uma só defesa para dividir entre todos os golpes que recebe, e pelas costas ela vale menos: por isso, ataque em grupo e proteja as costas.
help-keys = Teclas
help-rules = As regras em resumo
brief-round-title = A rodada
brief-blow-title = O golpe
brief-blow = O acerto causa os dados da arma mais o bônus de força, menos o IP do alvo. Um resultado de até um quarto da perícia é um crítico, e fere mais. O golpe de surpresa dobra o ataque e não encontra defesa.
brief-maneuvers-title = As manobras
brief-maneuvers = O ataque total acerta mais e mais forte, pode ser uma carga e deixa você sem defesa. A defesa total troca o ataque por uma segunda defesa. O ataque localizado e o desarme têm metade do ataque. A prontidão guarda um golpe para o primeiro que chegar.
brief-position-title = A posição
brief-position = Cada casa tem 1 m. O lutador anda a sua AGI em metros, ou corre mais longe, sem defesa. O movimento termina ao entrar no alcance de um inimigo, e quem sai dali leva o golpe já declarado. Pelas costas, o golpe encontra meia defesa, e tem o dobro do ataque se o alvo estiver ocupado com outro.
brief-shots-title = Os disparos
brief-shots = Só o escudo e a esquiva valem contra um disparo. Além do alcance normal, ele tem metade do ataque. Uma rodada de mira dobra o disparo seguinte, a menos que o atirador seja atacado ou haja uma luta perto demais.
brief-wounds-title = Ferimentos e vitória
brief-wounds = Com 0 pontos de vida, o lutador cai e sangra um ponto por rodada; com −5, morre. Os primeiros socorros estancam o sangue. Vence o lado que cumprir o seu objetivo, ou o último de pé.
brief-house-rules = Estas são as regras de sempre. A apresentação de cada batalha mostra as regras da casa que as alteram.
help-orders = Ordens
help-board = O tabuleiro
help-battle = A batalha
help-pan = Mover a câmera
help-drag = arrastar
help-zoom = Zoom
help-wheel = roda
help-hold-card = Fixar o cartão de chances
key-space = Espaço
key-escape = Esc
key-shift = Shift
command-cursor = Mover o cursor
command-next-target = Próximo alvo
command-confirm = Clicar no cursor
command-cancel = Voltar, ou abrir o menu
command-advice = Pedir conselho e depois segui-lo
command-defenses = Dividir as defesas manualmente
command-wait-all = O lado inteiro espera nesta rodada
wait-all = Todos esperam (Z)
command-skip = Pular a animação
command-pause = Pausar, ao assistir
command-zoom-in = Aproximar
command-zoom-out = Afastar
command-whole-fight = Voltar a acompanhar a luta
command-fold-list = Recolher a lista
command-fold-story = Recolher a história
command-mute = Sem som
sound-off = Som desligado.
sound-on = Som ligado.
settings-less-motion = Menos movimento: nada treme, avança ou desliza
settings-volume = Volume
overview = O mapa inteiro. Clique para olhar um ponto.
crashed = O Zephyrus parou por uma falha própria. A sua batalha está salva, até a última escolha, em { $folder }, e vai aparecer na tela inicial.
crashed-homeless = O Zephyrus parou por uma falha própria. Sem uma pasta pessoal, não havia onde salvar a batalha automaticamente.
card-too-far = Longe demais para alcançar nesta rodada.
card-others = mais { $count }
card-seen = Ali você fica à vista.
card-unseen = Ali ninguém vê você.
card-acts-first = { $who } age antes, e pode se afastar.
part-body-explained = Qualquer parte do corpo dá a mesma chance e o mesmo dano.
figure-powers = Poderes
defenses-nth = Defesa { $nth }
ending-victory-of = Vitória: { $side }
ending-lab = Voltar ao laboratório
path-missing = Não há nada nesse caminho.
path-replace = Substituir
hint-caster = { $who }: clique em um inimigo ou em uma casa, ou escolha um poder abaixo.
hint-forced = Ordem forçada. Dê outra ou clique em Pronto.
ago-now = agora há pouco
ago-minutes = há { $count } min
ago-hours = há { $count } horas
ago-days = há { $count } dias
