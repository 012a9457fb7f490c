### The command line.

about-zephyrus = Um jogo tático e laboratório de regras para o combate do Mundo de Zephyrus. Sem comando, abre a janela.
synopsis-zephyrus = zephyrus [OPÇÕES] [ARQUIVO | COMANDO]
examples-zephyrus =
    zephyrus
    zephyrus toll-bridge --seed 7
    zephyrus minha-luta.ron --screenshot luta.png
about-list = Lista os cenários incluídos
synopsis-list = zephyrus list [OPÇÕES]
examples-list = zephyrus list --lang en
about-run = Joga as rodadas de um arquivo, deixa o computador terminar e conta a história
synopsis-run = zephyrus run [OPÇÕES] <ARQUIVO>
examples-run =
    zephyrus run toll-bridge --seed 7
    zephyrus run minha-luta.ron --rounds 3 --format json
    zephyrus run road-ambush --round 2 --for Escolta --format bbcode
about-check = Joga as rodadas de cada arquivo e confere o que ele espera
synopsis-check = zephyrus check [OPÇÕES] <PATH>...
examples-check = zephyrus check tests/cases
about-odds = Dá as chances exatas de um golpe, passo a passo e a cada distância
synopsis-odds = zephyrus odds [OPÇÕES] <ARQUIVO> <ATTACKER> <TARGET>
examples-odds =
    zephyrus odds practice-yard Clara Sentinela --maneuver aim --set aim_bonus=20
    zephyrus odds toll-bridge Bento Salteador --maneuver all-out --json

help-file = Um arquivo de cenário, ou o nome de um cenário incluído
help-path = Arquivos, ou pastas em que procurar arquivos .ron
help-attacker = Quem golpeia
help-target = Quem recebe o golpe; espera, com sua melhor defesa inteira
help-screenshot = Salva o primeiro quadro estável e sai
help-lang = O idioma; por padrão, o do sistema
help-seed = A semente dos dados
help-rule = Define uma regra da casa; pode ser repetida
help-control = Quem joga por um lado: Human, Tactical, Simple ou Berserker; pode ser repetida
help-rounds = Encerra após a rodada N
help-format = O formato da saída; por padrão, text
help-maneuver = O tipo de golpe, ou `aim` para um disparo após uma rodada de mira; por padrão, attack
help-json = Imprime JSON
help-out = Grava o resultado neste arquivo, em vez de mostrá-lo no terminal
help-help = Mostra esta ajuda
help-version = Mostra a versão

usage-heading = Uso:
usage-file = ARQUIVO
usage-side = LADO
usage-knob = PARÂMETRO
usage-knob-value = PARÂMETRO=VALOR
usage-knob-values = PARÂMETRO=VALORES
usage-name-value = NOME=VALOR
usage-side-player = LADO=JOGADOR
usage-out = SAÍDA
usage-commands = Comandos
usage-arguments = Argumentos
usage-options = Opções
usage-examples = Exemplos
usage-no-value = `{ $arg }` precisa de um valor.
usage-bad-choice = `{ $value }` não serve para `{ $arg }`. Os valores são: { $good }.
usage-bad-number = `{ $value }` não serve para `{ $arg }`, que pede um número inteiro de { $least } a { $most }.
usage-missing = falta informar: { $arg }.
usage-conflict = `{ $arg }` exclui `{ $other }`: use só uma das opções.
usage-twice = `{ $arg }` foi dada duas vezes.
usage-out-needs-command = `--out` vai com um comando, como `run` ou `simulate`.
usage-out-is-used = `--out` substituiria { $file }, que este comando também lê ou salva. Escolha outro nome.
usage-unexpected = `{ $arg }` não era esperado.
usage-see-help = Veja `zephyrus --help`.
usage-needs-pair = { $flag } pede { $form }, e não `{ $found }`.
usage-window-and-command = o comando vem primeiro, antes do arquivo, e `--screenshot` só vale sem comando.

check-passed = ok     { $file }
check-failed = FALHA  { $file }: { $failures }
check-bad = ERRO   { $file }
check-failure = rodada { $round } (linha { $line }): esperado { $expected }, obtido { $actual }
check-refused = Refused ({ $why })
check-allowed = Allowed
check-unfinished = uma batalha em andamento
check-no-initiative = nenhuma iniciativa, por estar inconsciente
check-no-files = nenhum arquivo .ron foi encontrado em { $paths }.

no-display = não há tela em que abrir uma janela, mas `zephyrus list`, `run`, `check` e `odds` não precisam de uma.
no-window-built = esta versão foi compilada sem janela, mas `zephyrus list`, `run`, `check` e `odds` não precisam de tela.
no-graphics = nenhum driver gráfico utilizável foi encontrado. Instale o mais recente para a sua placa, com Vulkan, Metal ou DirectX 12 (no Debian ou Ubuntu, `mesa-vulkan-drivers` e `libvulkan1`).
no-keyboard-library = falta a biblioteca de teclado xkbcommon. Instale-a (no Debian ou Ubuntu, `libxkbcommon-x11-0`).
cannot-write = não foi possível gravar { $file }: { $cause }
cannot-print = não foi possível escrever a saída: { $cause }
help-save = Salva a batalha no ponto em que ficar

mishap-no-folder = a pasta não existe
mishap-not-allowed = você não tem permissão
mishap-read-only = o disco é somente leitura
mishap-read-only-file = o arquivo está marcado como somente leitura
mishap-full = o disco está cheio
mishap-too-large = o disco não aceita um arquivo tão grande
mishap-is-folder = já existe uma pasta com esse nome
mishap-bad-name = o sistema não aceita esse nome

save-strayed = As rodadas deste jogo salvo já não levam ao ponto em que ele parou, por isso ele abre a partir do estado salvo.
save-differs = { $field }: o cenário e as rodadas dão { $reached }, e o estado tem { $saved }.
save-edit-the-state = Pontos de vida, posições, pontos e o que está na mão ou na mochila vêm de `state.fighters`. Para uma mudança dessas valer, escreva-a lá também.
save-dropped-rounds = Com as rodadas, o jogo salvo passaria de 16 MiB, por isso guarda só a situação atual da batalha.
save-no-beginning = Esta batalha foi aberta sem as primeiras rodadas, por isso o jogo salvo guarda só a situação atual, e não o relato desde então.
save-too-large = Nada foi salvo: mesmo sem as rodadas, o arquivo passaria de 16 MiB.
save-failed = Não foi possível gravar { $file }, e qualquer arquivo anterior com esse nome continua intacto: { $cause }
save-would-erase = { $file } vai até a rodada { $last }, e salvar por cima dele agora apagaria o que vem depois da rodada { $round }. Salve com outro nome.
