good-play-about = Jogando bem, vence uns { $percent }%
good-play-band =
    Jogando bem, { $band ->
        [nearly-always] quase sempre vence
        [usually] costuma vencer
       *[even] vence a metade
        [seldom] às vezes vence
        [rarely] raramente vence
    }
good-play-length = { $moves } jogadas
good-play-decider =
    { $decider ->
        [skill] Mais técnica
       *[both] Técnica e sorte
        [luck] Mais sorte
    }

good-play-heading =
    O que esperar{ $hasHouseRules ->
        [true] , sem regras da casa
       *[false] { "" }
    }
good-play-account =
    Estimativa com base em { $deals ->
        [1] uma partida, jogada
       *[other] { $deals } partidas, jogadas
    } sem desfazer e sem ver as cartas ocultas: a proporção real deve estar entre { $least }% e { $most }%.
