### What can be wrong with a file, and what would be right.

error = erro
fault-no-such-file = não existe esse arquivo nem esse cenário incluído. O incluído mais parecido é `{ $nearest }`; `zephyrus list` mostra todos.
fault-no-such-text-file = esse arquivo não existe.
fault-too-many = há mais problemas além destes { $shown }. Corrija-os e tente de novo.
fault-unreadable = não foi possível ler o arquivo: { $cause }
fault-is-folder = isto é uma pasta. Indique um arquivo dentro dela.
fault-not-text = isto não é um arquivo de texto (talvez uma imagem ou um documento). Salve como texto simples, em UTF-8.
fault-empty = o arquivo está vazio. Um cenário precisa de `fighters` e de `map` ou `size`.
fault-over-limit = isto passa do limite de { $most } { $what }.
fault-newer-version = este arquivo está no formato { $found }, de uma versão mais nova do Zephyrus; esta lê o formato { $known }. Atualize o programa.
fault-expected = aqui deveria vir { $token }.
fault-curly-quotes = estas são aspas curvas, como as dos processadores de texto. Use aspas retas: "
fault-ends-too-soon = o arquivo termina antes da hora. Feche todo `(`, `[` e `"`.
fault-wrong-length = estes parênteses pedem mais valores do que { $found }. Uma casa é `(x, y)`.
fault-missing-field = falta o campo `{ $field }` nos parênteses que terminam aqui.
fault-given-twice = `{ $key }` aparece duas vezes. Deixe só uma.
fault-unknown = não existe { $kind } `{ $found }`.
fault-nearest = Você quis dizer `{ $nearest }`?
fault-known = Opções: { $known }
fault-not-between = { $found } está fora da faixa. Deve ficar entre { $least } e { $most }.
fault-bad-dice = `{ $found }` não é uma expressão de dados. Escreva algo como `1d6` ou `2d4+1`.
fault-large-dice = `{ $found }` passa do limite de { $dice } dados de { $faces } faces, mais { $bonus }.
fault-rule-choice = `{ $rule }` não pode ser `{ $found }`. Os valores são: { $values }.
fault-rule-number = `{ $rule }` não pode ser `{ $found }`. É um número inteiro de { $least } a { $most }.
fault-rule-orders = `{ $rule }` não pode ser `{ $found }`. É uma lista com quaisquer destes: { $values }.
fault-blank-name = um nome não pode ficar em branco.
fault-repeated-name = o nome `{ $name }` já foi usado. Cada um deve ser único.
fault-no-map = não há onde lutar. Informe um `map` com linhas, ou `size: (largura, altura)`.
fault-map-and-size = há `map` e `size` ao mesmo tempo. Deixe só um.
fault-ragged-row = esta linha do mapa tem { $found } casas, e as outras têm { $wanted }. Todas devem ter o mesmo tamanho.
fault-no-fighters = não há lutadores. Liste-os em `fighters`, cada um com `name`, `side` e `at`.
fault-off-map = { $name } está em { $cell }, fora do mapa. As casas vão de (0, 0) a { $last }.
fault-not-walkable = { $name } não pode ficar em { $cell } ({ $terrain }). Escolha uma casa em que se possa andar.
fault-shared-cell = { $name } está em { $cell }, a mesma casa de { $other }. Escolha uma casa livre.
fault-unknown-weapon = o arsenal não tem `{ $found }`. Você quis dizer `{ $nearest }`? Para criar uma arma, informe o `damage`.
fault-value-and-points = esta perícia tem valor final e `points` ao mesmo tempo. Deixe só um.
fault-backward-range = o alcance é `(normal, máximo)`, com o menor primeiro.
fault-cannot-be-warded = nenhum IP protege contra este tipo de dano ({ $kind }). `immune` protege.
fault-slip =
    { $slip ->
        [percent] `{ $found }` tem o sinal de porcentagem, e no arquivo vai só o número. Escreva `{ $right }`.
        [pair] `{ $found }` são dois números, que no arquivo vão separados. Escreva `{ $right }`.
        [fraction] `{ $found }` não é um número inteiro, como todo valor deve ser. Escreva `{ $right }`.
        [quoted] `{ $found }` é um número entre aspas. Escreva `{ $right }`.
       *[bare-dice] `{ $found }` são dados, que vão entre aspas. Escreva `{ $right }`.
    }
notice = aviso
notice-at-line = Linha { $line }: { $words }
fault-alike-names =
    { $kind ->
        [side] { $found } e { $other } se parecem, mas são dois lados, e vão lutar entre si. Se forem um só, escreva-os igual.
       *[other] { $found } e { $other } se parecem, e é fácil confundi-los. Dê-lhes nomes bem diferentes.
    }
fault-ignored-skill = `{ $skill }` em `skills` só é lido por um `SkillTest`, e não muda nada na luta. Para isso, escreva `{ $instead }`.
idle-ranged-defense = isto não tem efeito: uma arma de disparo sempre apara com 0.
idle-ranged-one-handed = isto não tem efeito: uma arma de disparo sempre ocupa as duas mãos.
idle-melee-ammo = `ammo` não tem efeito numa arma sem `range`. Para arremessar várias, liste cada uma como arma com `thrown`.
idle-unthrowable = `thrown` não tem efeito numa arma de disparo ou natural.
idle-natural-in-hand = isto não tem efeito: uma arma natural está sempre pronta, e não ocupa mão.
idle-stowed-off-hand = `off_hand` não tem efeito numa arma com `stowed`.
idle-no-shield-to-stow = `shield_stowed` não tem efeito sem `shield`, que dá o escudo e a perícia.
idle-potion-range = `range` não tem efeito numa poção, que é sempre para quem a bebe.
idle-power-unaffordable = um destes poderes nunca poderá ser usado: dê ao lutador pontos em `magic`, ou em `faith` para um milagre.
fault-not-a-cell = `{ $found }` não é uma casa. Escreva-a como `(x, y)`.
fault-no-weapon-for = { $fighter } não tem arma que tenha `{ $field }`.
fault-no-hand-free = não há mão livre para `{ $name }`. São duas, e uma espada de duas mãos ou uma arma de longa distância ocupa ambas.
fault-cannot-be-aiming = { $name } só pode estar mirando em um inimigo, com uma arma de longa distância nas mãos.
fault-hostile-to-oneself = um efeito nocivo precisa de um inimigo: informe `range: Touch` ou `range: Metres(n)`; não pode ser uma poção.
fault-mixed-means = todas as partes de uma defesa devem ter o mesmo `with`.
fault-no-such-face = { $fighter } rola aqui um d{ $faces }, que não tem a face { $face }. As faces vão de 1 a { $faces }.
fault-face-left-over = rodada { $round }: sobra a face { $face }, pois { $fighter } não rola esse dado. Um golpe usa um d100, e dados de dano só se acertar.
fault-illegal-order = rodada { $round }: { $fighter } não pode fazer isto: { $why }.
fault-illegal-defense = rodada { $round }: { $fighter } não pode se defender assim: { $why }.
fault-round-after-end = a batalha terminou na rodada { $ended }. Remova as rodadas seguintes.

kind-field = o campo
kind-word = o valor
kind-fighter = o lutador
kind-side = o lado
kind-armor = a armadura
kind-power = o poder
kind-item = o item
kind-name = arma, item, poder ou perícia
kind-rule = a regra da casa
kind-glyph = o símbolo de mapa
kind-language = o idioma
kind-player = o jogador
kind-stock = lutador do bestiário
kind-later-chapter = capítulo posterior
family-Townsfolk = Aldeões
family-Soldiers = Soldados
family-Outlaws = Foras da lei
family-Casters = Conjuradores
family-Beasts = Feras
family-Undead = Mortos-vivos
family-Monsters = Grandes monstros

token-comma = uma vírgula ou um fechamento, antes deste trecho
token-colon = dois-pontos (`:`)
token-open-paren = um `(` de abertura
token-close-paren = uma vírgula ou um `)` de fechamento
token-open-list = uma lista entre `[ ]`
token-close-list = uma vírgula ou um `]` de fechamento
token-open-map = pares entre `{"{ }"}`
token-close-map = uma vírgula ou um `{"}"}` de fechamento
token-text = um texto entre aspas duplas
token-close-quote = uma `"` para fechar o texto que começa neste ponto
token-escape = `\\` para uma barra invertida
token-close-comment = um `*/` de fechamento
token-integer = um número inteiro
token-smaller-integer = um número inteiro dentro dos limites (10000 para um valor)
token-boolean = `true` ou `false`
token-word = um campo ou uma palavra-chave, sem aspas
token-end = o fim do arquivo
token-value = um valor de outro tipo

limit-file-size = MiB por arquivo
limit-map-side = casas por lado do mapa
limit-fighters = lutadores
limit-figure = para um atributo, uma perícia ou pontos de vida
limit-attacks = ataques por rodada
limit-rounds = rodadas
limit-name-length = caracteres por nome
limit-nesting = níveis de parênteses aninhados
limit-goals = objetivos
limit-chapters = capítulos
fault-stopped-early = só a última rodada pode ter `stopped`.
fault-no-such-thing = na preparação, { $owner } não traz esse item: “{ $thing }”. `of` indica quem trouxe o item.
fault-in-two-places = o mesmo objeto ({ $thing }) está em dois lugares. Um lutador que o estado não lista continua com tudo o que trouxe.
fault-item-named-shield = esse nome é reservado ao escudo. Dê outro ao item.
