### A post for the forum.

post-initiative = Iniciativa: { $order }
post-arithmetic = Dados e contas
post-standing = Situação
post-stance = { $cell }, para o { $facing }
post-magic = pontos de magia: { $points }
post-faith = pontos de fé: { $points }
post-heroic = pontos heroicos: { $points }
post-ammo = { $count ->
    [0] { $name } (sem munição)
    [one] { $name } (1 disparo)
   *[other] { $name } ({ $count } disparos)
}
post-health = Vida
post-states = Estado
post-position = Posição
post-gear = Equipamento
post-and = e
post-effect = { $name } até a rodada { $until }
post-map = Mapa
post-key = Legenda: { $key }
post-horse = cavalo

## What the players read of an enemy, in place of its figures.

post-wounded = com ferimentos
    .masculine = ferido
    .feminine = ferida
post-unhurt = sem ferimentos
    .masculine = ileso
    .feminine = ilesa
post-healed = { $who } recebe uma cura.
    .masculine = { $who } é curado.
    .feminine = { $who } é curada.
post-harmed = { $who } sofre um ataque ({ $kind }).
    .masculine = { $who } é atingido ({ $kind }).
    .feminine = { $who } é atingida ({ $kind }).
post-falls-through = { $who } despenca pelo alçapão.
post-order-lost = { $who } perde a ação.
post-tests = faz um teste
post-aim-broken = { $who } perde a mira.

## The flags of `run`.

help-audience = Imprime a versão para os jogadores desse lado: sem inimigos ocultos e sem os números dos inimigos
help-table = Mostra a situação dos lutadores em uma tabela, em markdown ou bbcode
help-only-round = Encerra após a rodada N e imprime só essa rodada
post-no-such-round = não dá para contar a rodada { $round }: este jogo salvo está na rodada { $last } e não guardou as anteriores.
post-round-after-end = não há rodada { $round } para contar: a batalha terminou na rodada { $last }.
post-no-json-for-players = `--for` vale para text, markdown ou bbcode. O JSON sempre traz tudo.
