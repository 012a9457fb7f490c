### The Narrator's desk.

narrator = Narrador
narrate = Narrar
command-go-on = Narrador: seguir com a rodada
card-left-to-computer = com o computador
narrator-begin = Começar a rodada { $round }
narrator-resolve = Resolver a rodada
narrator-leave = Com o computador
narrator-leave-explained = O computador escolhe por este lutador sempre que você não der uma ordem. Clique em qualquer cartão à esquerda para escolher por aquele lutador.
narrator-force = Forçar
narrator-force-explained = Dá ordens que as regras recusam, quantas você quiser. Clique em Pronto para encerrar.
narrator-absent = { $count ->
        [0] Ordens dadas
       *[other] { $count } sem ordem
    }
narrator-absent-explained = Quem ficar sem ordem entra em defesa total se estiver sob ameaça; se não, espera.

dice-typed = Digitar os dados
dice-explained = Alterna entre os dados do programa e a digitação dos dados rolados no fórum
dice-roll = Rolar
dice-leave-round = Rolar os que faltam
dice-leave-round-explained = O programa rola o resto das iniciativas ou, depois delas, o resto dos dados desta rodada.
dice-leave-fighter = Rolar sempre por este
dice-leave-fighter-explained = De agora em diante, o programa rola os dados { DE($who) }.
dice-take-back = Voltar a digitar os dados

ruling-open = Decisão…
ruling-open-explained = Altera uma ficha, acrescenta um efeito ou uma narração, ou encerra a batalha. O botão direito numa peça é mais rápido.
ruling-title = Decisão do Narrador
form-test = Um teste
ruling-line = Narração
ruling-newcomer = Reforço…
ruling-make = Aplicar
form-remove = Retirar da batalha
form-end-effect = Encerrar { $name }
ruling-modifier = Modificador
ruling-test-explained = Para os golpes e testes deste lutador nesta rodada: Fácil dobra, e Difícil corta pela metade.
ruling-line-explained = As suas palavras, para a história e o post

post-open = Post para o fórum…
post-title = O post
post-copy = Copiar o post
post-copied = O post está na área de transferência.
post-save-map = Salvar o mapa…
post-what = O quê
post-whole-battle = A batalha inteira
post-format = Formato
post-format-text = Texto simples
post-format-markdown = Markdown
post-format-bbcode = BBCode
post-audience = Para
post-for = para: { $audience }
post-audience-explained = A versão de um lado omite os inimigos ocultos e os números dos inimigos.
card-by-default = padrão: { $order }
dice-needs = precisa de { $chance } ou menos
roster-keep-in = Guardar no elenco
post-anyone = Qualquer um
ruling-without = Esta batalha não define estes, e por isso ficaram fora da ficha: { $names }.
newcomer-explained = Põe lutadores na batalha, cada um com um clique no tabuleiro
place-newcomer = Clique em uma casa para { $who }.
paint-explained = Altera o mapa
paint-hint = Clique ou arraste para pintar:
narrator-by-beats = Lance a lance
narrator-by-beats-explained = Para antes de cada lutador agir, para que se possa mudar qualquer ordem ainda não cumprida
narrator-next-beat = Jogar o próximo lance
narrator-change = Para mudar uma ordem, clique no cartão.
dice-paste-explained = Digite o dado ou cole vários: 37 4 2, ou do jeito que o fórum os mostra.
dice-use = Usar { $count } dados
dice-players-only = Só os dados dos jogadores
dice-players-only-explained = O programa rola pelos lutadores que estão com o computador.
dice-left-over = { $count ->
    [one] Sobrou um dado colado, que não foi usado.
   *[other] Sobraram { $count } dados colados, que não foram usados.
}
roll-open = Rolar…
roll-explained = Rola um teste, um teste resistido ou dados avulsos, para qualquer um
roll-title = Uma rolagem
roll-opposed = Resistido
roll-loose = Dados avulsos
roll-who = Quem rola
roll-against = Contra
roll-faces = Resultado
roll-faces-blank = Deixe em branco para o programa rolar
roll-faces-unfit = o resultado deve ter um número para cada dado de { $dice }.
telling-silent = Não contar
telling-silent-explained = Os jogadores não leem nada a respeito, mas veem o que mudou.
telling-words = Com as suas palavras, se quiser
token-sheet = Ficha…
token-effect = Um efeito com nome, e por quantas rodadas
token-effect-example = Atordoamento
token-rounds = { $rounds } r
form-difficulty = Dificuldade
form-end-darkness = Desfazer a escuridão mágica
form-light = Iluminar o mapa todo
form-end-won = Encerrar com vitória: { $side }
form-end-drawn = Encerrar com empate
form-end-explained = A batalha termina no fim desta rodada.
next-fight = Sobreviventes para a próxima luta
next-fight-rested = O mesmo, após um descanso
next-fight-explained = Abre no laboratório uma nova preparação com os sobreviventes e o que carregam. O descanso repõe os pontos de vida, de magia, de fé e heroicos.
post-discard = Descartar as minhas alterações
post-no-tables = Sem tabelas
post-no-tables-explained = Para um fórum que mostra os códigos da tabela como texto.
post-editable = { $count } caracteres. Você pode editar o texto antes de copiar.
post-too-long = São { $count } caracteres, e muitos fóruns recusam mais de { $most }.
post-round-and-initiative = Rodada { $round } e a próxima iniciativa
