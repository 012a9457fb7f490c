### Campanhas.

about-campaign = Faz o computador jogar uma campanha inteira, muitas vezes
synopsis-campaign = zephyrus campaign [OPÇÕES] [ARQUIVO]
examples-campaign = 
    zephyrus campaign
    zephyrus campaign minha-campanha.ron --runs 50
help-campaign = Um arquivo de campanha; por padrão, a campanha incluída
help-journeys = Quantas vezes jogá-la; por padrão, 200
campaign-takes-no-rules = as batalhas de uma campanha têm regras e jogadores próprios, por isso `--rule` e `--control` não se aplicam.
campaign-chapter = Capítulo
campaign-played = Jogadas
campaign-won = Vencidas
campaign-rounds = Rodadas
campaign-deaths = Mortes
campaign-finished = Concluídas sem derrota: { $finished } de { $runs } ({ $share }).
campaign = Campanha
campaign-explained = Oito batalhas com o mesmo grupo, que ensinam as regras uma a uma.
campaign-new = Nova campanha
campaign-battles-won = { $count ->
    [0] nenhuma vitória ainda
    [one] uma vitória
   *[other] { $count } vitórias
}
campaign-free-undo = Quero poder desfazer tudo
campaign-free-undo-explained = Sem isso, uma ordem só pode ser desfeita até o próximo dado rolar. De todo modo, uma batalha perdida pode ser tentada de novo.
campaign-replaces = Isto encerra a campanha que você está jogando: { $name }.
campaign-damaged = Não foi possível ler o progresso da campanha, que foi guardado à parte como { $file }.
camp-band = O grupo
camp-spend = Gastar os pontos por mim
camp-enlist = Recrutar alguém
camp-make = Criar um lutador para o elenco
camp-maker = Um novo lutador
camp-join = Entrar no grupo
camp-name-taken = Alguém nesta campanha já tem esse nome.
camp-stash = Espólio para distribuir:
camp-put-back = Devolver ao espólio
camp-fallen = Ficaram pelo caminho: { $names }.
camp-points = { $points ->
    [0] Nenhum ponto para gastar
    [one] 1 ponto para gastar
   *[other] { $points } pontos para gastar
}
camp-points-explained = Um ponto compra 1% de uma perícia. Ataque e defesa são comprados em separado, e armas de longa distância custam o dobro.
camp-points-won = Pontos de perícia para cada um: { $points }
camp-points-left = Ainda há pontos para gastar.
camp-place-open = Há lugar no grupo para mais alguém.
camp-loot-left = Há espólio que ninguém carrega.
camp-attack = ataque: { $weapon }
camp-defense = defesa: { $weapon }
camp-defeated = A última tentativa falhou. O grupo está como antes dela, e os dados serão outros.
camp-short-handed = O grupo precisa de três para marchar. Recrute alguém.
camp-march = Para a batalha
camp-resume = Voltar à batalha
camp-retreat = Recuar e tentar de novo
camp-go-on = Seguir viagem
camp-the-end = Fim
