### What the computer would do, and why.

advice = { $who } { $deed }: { $why }.
advice-and = { $first } e { $second }
advice-times =
    { $times ->
        [2] { $deed } duas vezes
       *[other] { $deed } { $times } vezes
    }

## Blows.

motive-best-blow = é o melhor golpe disponível, e a defesa continua de pé
motive-finish-off = um bom acerto deve derrubar o alvo
motive-gang-up = um aliado já ataca o mesmo alvo, e a defesa dele não dá conta dos dois
motive-from-behind = um golpe pelas costas é o mais difícil de deter
motive-surprise = um ataque surpresa é Fácil e não encontra defesa
motive-open-guard = o alvo abriu mão da defesa nesta rodada
motive-interrupt = qualquer ferimento interrompe o ritual
motive-charge-first = é melhor fazer a carga do que esperar por ela
motive-no-reply = nenhum inimigo está em posição de revidar nesta rodada
motive-worth-the-risk = o golpe mais forte compensa a guarda aberta
motive-pierce-armour = o dano extra compensa o teste mais difícil
motive-disarm = tirar essa arma da luta vale mais que um ferimento
motive-knock-down = no chão, o inimigo luta com metade do que vale
motive-throw = dá para ferir o inimigo antes do corpo a corpo
motive-strong-defense = contra uma defesa tão forte, um tiro mirado vale mais que dois apressados
motive-receive = quem vier vai encontrar a defesa de pé e um golpe pronto

## Footwork.

motive-advance = assim encurta a distância para atacar na próxima rodada
motive-flank = dali pega o inimigo pelas costas
motive-form-line = lado a lado, ninguém dá a volta em nenhum dos dois
motive-screen = assim barra o caminho até um aliado que luta de longe
motive-guard = o inimigo é que precisa vir, e há um aliado aqui para proteger
motive-hold-narrows = numa passagem estreita, poucos conseguem atacar de uma vez
motive-race = a batalha se vence chegando lá
motive-bar-the-way = o inimigo tem de passar por aqui
motive-hold-the-ground = a batalha se vence dominando este terreno
motive-contest = o inimigo não pode ficar sozinho naquele terreno
motive-wait-them-out = o tempo está do nosso lado
motive-keep-to-the-dark = no escuro, só o inimigo luta às cegas
motive-find-shot = dali o disparo passa
motive-evade = um inimigo mais lento já declarou o golpe, e sair antes o deixa no vazio
motive-stay-out-of-charge = fica mais perto, mas ainda fora do alcance da carga inimiga
motive-step-back = vários inimigos podem fazer carga até aqui, e é melhor deixar que venham
motive-keep-clear = quem luta de longe precisa manter distância das lâminas
motive-guard-back = há um inimigo às suas costas
motive-brace = agora uma segunda defesa vale mais que qualquer golpe
motive-give-ground = ninguém consegue passar, e ceder terreno atrai o inimigo
motive-open-the-way = o caminho até o inimigo passa por ali
motive-rise = no chão, o ataque e a defesa caem pela metade
motive-hold = por ora não há lugar melhor

## Hiding and seeking.

motive-lie-in-wait = ainda não é hora de sair da emboscada
motive-stalk = assim se aproxima sem que ninguém veja
motive-scout = não há inimigo à vista, então o jeito é seguir em frente
motive-search = há um inimigo escondido, e é preciso procurar

## Gear.

motive-caught = com o inimigo tão perto, uma lâmina serve melhor que o arco
motive-better-weapon = vai servir melhor do que o que está na mão
motive-rearm = de mãos vazias se ataca e se apara mal
motive-useless-weapon = essa arma não fere este inimigo, e as mãos nuas ferem
motive-fetch-weapon = ali há uma arma para pegar
motive-mount = a cavalo se vai mais longe e se golpeia melhor quem está a pé
motive-fetch-horse = ali há um cavalo para montar

## Powers and healing.

motive-heal = os ferimentos são graves demais para esperar
motive-revive = isso pode trazer um aliado caído de volta à luta
motive-reach-patient = ali um aliado ferido precisa de ajuda
motive-sure-harm = acerta sem teste, e não há defesa contra isso
motive-bolster = o efeito compensa nas próximas rodadas
motive-hinder = isso enfraquece um inimigo perigoso pelas próximas rodadas
motive-ritual = vale a espera, se nenhum ferimento o interromper
