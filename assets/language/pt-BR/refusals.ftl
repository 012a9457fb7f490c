### Why an order or a defence is not allowed. Each is a clause that can follow a colon.

refusal-not-asked = não é o momento para isso
refusal-unconscious = quem caiu não age
refusal-prone = é preciso levantar-se primeiro
refusal-not-prone = já está de pé
refusal-no-action-left = não resta ação nem ataque nesta rodada
refusal-takes-whole-round = “{ $order }” toma a rodada inteira
refusal-excludes = não cabe na mesma rodada que “{ $order }”
refusal-already-moving = só há um movimento por rodada
refusal-unknown-target = não há esse alvo à vista
refusal-not-an-enemy = o alvo precisa ser um inimigo
refusal-target-down = o alvo já caiu
refusal-target-dead = o alvo está morto
refusal-out-of-reach = o alvo está fora de alcance
refusal-out-of-stride = não há caminho livre até o alvo em { $stride } m
refusal-no-charge-from-melee = não se faz carga estando em combate próximo
refusal-charges-do-not-move = as regras da casa não permitem carga
refusal-not-beside-target = o alvo não fica ao alcance de { $cell }
refusal-zone-of-control = o caminho passa pelo alcance de um inimigo, onde todo movimento termina
refusal-forbidden = uma regra da casa proíbe isso ({ $order })
refusal-out-of-range = o alvo está a { $away } m, e o alcance é de { $maximum }
refusal-no-sight = algo bloqueia a linha de visão
refusal-cannot-see = para mirar é preciso enxergar o alvo
refusal-needs-melee = é preciso uma arma de corpo a corpo ou as mãos nuas
refusal-needs-ranged = é preciso ter nas mãos uma arma de longa distância
refusal-target-unarmed = o alvo não empunha arma
refusal-nothing-to-throw = não há na mão uma arma assim que se possa arremessar
refusal-no-ammo = a munição acabou ({ $name })
refusal-natural = isso faz parte do corpo ({ $name })
refusal-target-has-no-shield = o alvo não empunha escudo
refusal-target-lacks = o alvo não carrega “{ $name }”
refusal-aimer-distracted = a distração impede a mira
refusal-aimer-attacked = sofreu um ataque
refusal-aim-spoiled = a mira já foi quebrada
refusal-aimer-engaged = não se mira em combate próximo
refusal-target-engaged = o alvo está em combate próximo
refusal-fight-nearby = há uma luta a { $away } m, e a mira exige { $needed }
refusal-off-map = { $cell } fica fora do mapa
refusal-impassable = não dá para ficar ali ({ $terrain })
refusal-already-there = já está nessa casa
refusal-occupied = há alguém nessa casa
refusal-no-path = nenhum caminho leva até lá
refusal-way-blocked = algo barra o caminho
refusal-too-far = o caminho tem { $needs } m, e o limite é { $has }
refusal-nothing-to-open = não há porta, janela ou alçapão fechado ali
refusal-nothing-to-close = não há porta, janela ou alçapão aberto ali
refusal-not-held = “{ $name }” não está na mão
refusal-not-in-pack = “{ $name }” não está na mochila
refusal-not-carried = não carrega “{ $name }”
refusal-not-lying-near = não há “{ $name }” no chão ao alcance da mão
refusal-not-for = “{ $name }” não se usa assim
refusal-too-dark-to-read = para ler é preciso ter visão e luz
refusal-no-horse-near = não há cavalo livre ao alcance
refusal-already-mounted = já está na sela
refusal-not-mounted = não está a cavalo
refusal-nothing-to-say = faltam as palavras
refusal-unknown-power = “{ $name }” não é um dos seus poderes
refusal-unknown-skill = “{ $name }” não é uma das suas perícias
refusal-not-enough-points = o custo é { $needs }, e o saldo de pontos é { $has }
refusal-only-oneself = só funciona em quem o usa
refusal-needs-fighter = funciona em um lutador, não em uma casa
refusal-ritual-broken = um ferimento interrompeu o ritual
refusal-no-wound-to-treat = não há ferimento a tratar
refusal-too-many-defenses =
    { $has ->
        [0] a ordem desta rodada não deixa defesa
        [one] só há uma defesa nesta rodada
       *[other] só há { $has } defesas nesta rodada
    }
refusal-lacks-means = “{ $means }” não está disponível nesta rodada
refusal-no-such-blow = cada parte deve enfrentar um golpe anunciado que nenhuma outra enfrente, e um ataque surpresa não é anunciado
refusal-cannot-meet-shot = “{ $means }” não detém um disparo
refusal-overspent = as partes de “{ $means }” devem ser 0 ou mais e somar no máximo { $value }
