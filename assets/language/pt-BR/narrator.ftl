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

dice-rolled = Dados do programa
dice-typed = Dados digitados
dice-explained = Alterna entre os dados do programa e a digitação dos dados rolados no fórum
dice-roll = Rolar
dice-leave-round = Rolar os que faltam
dice-leave-round-explained = O programa rola o resto das iniciativas ou, depois delas, o resto dos dados desta rodada.
dice-leave-fighter = Rolar sempre por este
dice-leave-fighter-explained = De agora em diante, o programa rola os dados { DE($who) }.
dice-take-back = Voltar a digitar os dados

ruling-open = Decisão…
ruling-open-explained = Altera uma ficha, facilita ou dificulta um teste, acrescenta uma linha, inclui ou retira um lutador
ruling-title = Decisão do Narrador
form-test = Um teste
ruling-line = Uma linha
ruling-newcomer = Um reforço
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
dice-needs = precisa de { $chance }
roster-keep-in = Guardar no elenco
post-anyone = Qualquer um
ruling-without = Esta batalha não define estes, e por isso ficaram fora da ficha: { $names }.
