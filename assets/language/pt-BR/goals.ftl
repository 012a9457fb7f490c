### Objetivos, reforços e moral.

goals = Objetivos
goal-marked-area = a área marcada
goal-cell = a casa { $cell }
goal-area = a área de { $first } a { $last }
goal-escort = Levar { $who } até { $area }
goal-reach = Levar alguém até { $area }
goal-fell = Derrubar { $who }
goal-survive = Resistir até o fim da rodada { $rounds }
goal-hold = { $rounds ->
    [one] Terminar uma rodada dominando { $area }
   *[other] Dominar { $area } por { $rounds } rodadas seguidas
}
goal-or-last = Qualquer lado também vence se for o último de pé.
goal-away = faltam { $metres }
goal-so-far = { $done } de { $all }
goal-met-escort = { $who } conseguiu chegar.
goal-met-reach = { $side }: alguém conseguiu chegar.
goal-met-fell = Com { $who } fora de combate, a questão está decidida.
goal-met-survive = { $side }: ainda de pé ao fim da rodada { $rounds }.
goal-met-hold = { $rounds ->
    [one] { $side }: o terreno foi tomado.
   *[other] { $side }: o terreno foi dominado por { $rounds } rodadas.
}
goal-last-standing = Não resta mais ninguém para lutar.
goal-arrivals = Rodada { $round }: mais { $count }
story-arrives = { $who } entra na luta.
story-keeps-heart = { $who } continua lutando.
story-loses-heart = { $who } perde o ânimo.
story-yields = { $who } se rende.
state-yielded = rendeu-se
    .masculine = rendido
    .feminine = rendida
explain-state-yielded = Perdeu o ânimo, e está fora de combate.
health-destroyed = em pedaços
    .masculine = destruído
    .feminine = destruída
health-scratched = com arranhões
    .masculine = arranhado
    .feminine = arranhada
health-nearly-down = quase caindo
edit-add-goal = Objetivo
edit-goal-reach = Chegar a uma área
edit-goal-fell = Derrubar alguém
edit-goal-survive = Sobreviver
edit-goal-hold = Manter uma área
edit-goal-anyone = Qualquer um do lado
lab-hint-area = Arraste pelo tabuleiro para marcar a área.
edit-arrives = Chega na rodada
