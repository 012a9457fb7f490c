### Lutas sorteadas.

about-skirmish = Sorteia uma luta equilibrada e a imprime como cenário
synopsis-skirmish = zephyrus skirmish [OPÇÕES]
examples-skirmish = 
    zephyrus skirmish --seed 7 --out luta.ron
    zephyrus skirmish --fighters 2 --difficulty hard
help-fighters = Quantos lutam do lado do jogador, de 1 a 12; por padrão, 4
help-difficulty = A dificuldade para o lado do jogador; por padrão, fair (justa)
skirmish = Escaramuça
skirmish-party = Companhia
skirmish-stopped = interrompido antes de a luta ficar equilibrada.
challenge-easy = Fácil
challenge-fair = Justa
challenge-hard = Difícil
site-forest-road = Estrada na mata
site-village = Aldeia
site-ruin = Ruína
site-cave = Caverna
site-ship = Navio
site-inn = Estalagem
host-bandits = Bandidos
host-pirates = Piratas
host-deserters = Desertores
host-goblins = Goblins
host-undead = Mortos-vivos
host-beasts = Feras
skirmish-title = { $host } { $site ->
    [forest-road] na Ponte
    [village] na Aldeia
    [ruin] no Templo em Ruínas
    [cave] sob a Colina
    [ship] no Costado
   *[inn] na Estalagem
}
skirmish-host = { $host ->
    [bandits] Um bando que já saqueou três caravanas neste mês espera
    [pirates] Uma tripulação com a cabeça a prêmio espera
    [deserters] Soldados que não veem o soldo desde a primavera esperam
    [goblins] Uma horda de goblins, embriagada com a própria sorte, espera
    [undead] Os mortos se levantaram, e esperam
   *[beasts] A fome expulsou as feras da serra, e elas esperam
} { $site ->
    [forest-road] do outro lado do rio.
    [village] no fim da rua.
    [ruin] entre as colunas.
    [cave] na câmara mais funda.
    [ship] no outro convés.
   *[inn] no salão.
}
skirmish-site = { $site ->
    [forest-road] Na ponte cabem dois lado a lado, e o vau fica longe.
    [village] Uma cerca fecha a rua, a não ser pela porteira, e há vielas atrás das casas.
    [ruin] O portal é estreito, mas as paredes têm brechas dos dois lados.
    [cave] O caminho reto é o mais largo; nos túneis laterais passa um de cada vez.
    [ship] Só as pranchas ligam os dois navios.
   *[inn] Um só lutador segura a porta da frente, mas há outras portas.
}
objective-hunt = Derrube quem os lidera, e o resto debanda.
objective-escort = Seu mercador precisa passar, e não corre mais do que ninguém: abra caminho e mantenha-o vivo.
objective-seize = Vence o lado que ficar sozinho na área marcada por três rodadas.
objective-endure = São muitos, e vêm mais. Ache um lugar que dê para segurar até o socorro chegar.
skirmish-explained = Mapa novo, inimigo novo e um objetivo, na dificuldade que você quiser.
skirmish-challenge = Dificuldade
skirmish-fighters = Seus lutadores
skirmish-place = Lugar
skirmish-anywhere = Qualquer um
skirmish-balancing = Equilibrando os lados…
deployment = Posicionamento
deployment-hint = Arraste seus lutadores pela área marcada, ou clique em um e depois em uma casa. O botão direito vira o escolhido.
deployment-back = Voltar
