### The Narrator's rulings, and the dice that the Narrator types in.

ruling-sheet = Ficha { DE($who) } alterada.
ruling-remove = { $who } deixa a luta.
ruling-test = Nesta rodada, os testes { DE($who) } ficam assim: { $terms }.
ruling-test-plain = Os testes { DE($who) } voltam ao normal.
ruling-force = Ordem forçada: { $who } { $doing }.
ruling-unforce = Ordens { DE($who) } canceladas.
ruling-change = Nova ordem: { $who } { $doing }.
ruling-paint = De { $first } a { $last }, o mapa agora tem: { $terrain }.
ruling-darkness-ends = A escuridão se dissipa.
ruling-light = A luz toma conta do lugar.
ruling-end = Fim da batalha decidido.
ruling-dice = Uma rolagem de { $dice } dá { $total }.
ruling-dice-by = { $who } rola { $dice } e tira { $total }.
ruling-tests = faz um teste de { $what }
ruling-against = contra { $what }
ruling-contest = { $verdict ->
    [miss] { $who } perde a disputa com { $other }.
    [critical] { $who } vence com folga a disputa com { $other }!
   *[hit] { $who } vence a disputa com { $other }.
}
ruling-renamed = { $old } agora é { $new }.
ruling-changes-side = { $who } muda de lado: { $side }.
ruling-moved = { $who } muda de lugar.
ruling-knocked-down = { $who } cai no chão.
ruling-becomes = { $who } fica { $state }.
ruling-no-longer = { $who } já não está { $state }.
ruling-lets-go = { $who } já não empunha { $thing }.
ruling-wields = { $who } agora empunha { $thing }.
ruling-wounded = { $who } sofre { $dealt } de dano.
ruling-wounded-unseen = { $who } sofre um ferimento.
ruling-revived = { $who } volta à vida.

## The lines of a sheet, as in “hit points 12 → 5”

ruled-hp = pontos de vida
ruled-max-hp = máximo de pontos de vida
ruled-at = posição
ruled-facing = direção
ruled-side = lado
ruled-states = estado
ruled-level = nível
ruled-armor = armadura
ruled-ip = IP
ruled-ward = IP ({ $kind })
ruled-attacks = ataques
ruled-held = nas mãos
ruled-pack = na mochila
ruled-first-aid = primeiros socorros
ruled-blind-fighting = Luta às Cegas
ruled-yes = sim
ruled-magic = pontos de magia
ruled-faith = pontos de fé
ruled-heroic = pontos heroicos
ruled-regenerates = regeneração
ruled-immune = imune a
ruled-lifeless = sem vida
ruled-flies = voa
ruled-powers = poderes
ruled-horse = cavalo

## Steps of the odds

reason-ruled-modifier = Modificador do Narrador
reason-ruled-easy = Dobrado: o Narrador deu como Fácil
reason-ruled-hard = Metade: o Narrador deu como Difícil
explain-reason-ruled-modifier = O Narrador soma isto aos testes do lutador nesta rodada, antes de dobrar ou dividir.
explain-reason-ruled-easy = O Narrador tornou Fáceis os testes do lutador nesta rodada: o ataque vale o dobro.
explain-reason-ruled-hard = O Narrador tornou Difíceis os testes do lutador nesta rodada: o ataque vale a metade.

## Dice to be typed in

die-initiative = Iniciativa { DE($who) }, d{ $faces }
die-blow = Ataque { DE($who) } contra { $target }, d{ $faces }
die-damage = Dano { DE($who) } { EM($target) }, d{ $faces }
die-own-damage = dano { EM($who) }, d{ $faces }
die-healing = Cura { DE($who) } { EM($target) }, d{ $faces }
die-own-healing = Cura { DE($who) }, d{ $faces }
die-test = Teste { DE($who) }, d{ $faces }

## Rulings that cannot be made

fault-removed = { $name } já saiu da batalha.
fault-is-campaign = isto é uma campanha, e não uma batalha. Abra-a na janela, ou teste-a com `zephyrus campaign`.
fault-no-chapters = uma campanha precisa de ao menos um capítulo.
fault-no-room-to-deploy = esta batalha precisa de uma área em `deploy` para { $side }, com { $cells } casas livres, onde o grupo vai ficar.
fault-corner-off-map = o canto { $cell } está fora do mapa, que vai de (0, 0) a { $last }.
fault-area-has-no-floor = ninguém consegue ficar em nenhuma casa desta área.
fault-cast-out-of-order = um objetivo cita { $name }, que precisa ter em `cast` o mesmo lugar que tem em `fighters`.
fault-no-such-effect = não há efeito de “{ $source }” sobre { $fighter }.
fault-cannot-act = { $name } não tem mais ação nesta rodada. Uma ordem só pode ser forçada depois da iniciativa e antes da vez do lutador.
fault-blank-line = a fala do Narrador não pode ficar em branco.
fault-effect-does-not-last = este efeito não tem duração. Para ferir ou curar, mude `wounds` com uma decisão `Sheet`.
fault-lacks-skill = { $name } não tem esta perícia. Use um atributo ou um `Value`.
fault-face-count = { $dice } pede um resultado para cada dado: { $count }, e não { $found }.
fault-moment-never-came = a rodada não passa por este momento depois das decisões anteriores. Liste as decisões na ordem em que são tomadas.
