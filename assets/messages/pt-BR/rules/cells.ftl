cells-free =
    { SPELL($count, gender: "feminine") } { $count ->
        [1] célula livre
       *[other] células livres
    }
cells-counted =
    { SPELL($count, gender: "feminine") } { $count ->
        [1] célula
       *[other] células
    }
cells-for-cards =
    { cells-counted } para { $capacity ->
        [unlimited] qualquer número de cartas
       *[other] até { SPELL($capacity, gender: "feminine") } cartas
    }
cells-for-rank =
    { cells-counted } para { $capacity ->
        [1] { FORM($rank, article: "indefinite") }
        [unlimited] qualquer número de { FORM($rank, form: "plural") }
       *[other]
            até { ATTRIBUTE($rank, "gender") ->
                [feminine] { SPELL($capacity, gender: "feminine") }
               *[masculine] { SPELL($capacity) }
            } { FORM($rank, form: "plural") }
    }

cells-start-empty =
    Há { $cells }, { $count ->
        [1] vazia
       *[other] vazias
    } no início.
cells-start-with-cards =
    Há { $cells }, que { $count ->
        [1] começa com { count-cards }
       *[other] começam com { count-cards } ao todo
    }.
cells-start-full = Há { $cells }, cada uma com uma carta no início.
cells-start-part-full = Há { $cells }, { SPELL($cards, gender: "feminine") } delas com uma carta no início.
cells-free-rule = Uma célula livre guarda uma carta qualquer até você jogá-la dali.
cells-stack-rule = As cartas entram e saem de uma célula uma por vez, e só a do topo pode ser jogada.
cells-detail = { cells-counted }
cells-dealt-trait = { $cells }, com { count-cards } no início
cells-none-trait = sem células

refusal-cell-full = Essa célula está cheia.
refusal-wrong-cell-rank = Só { FORM($rank, article: "indefinite") } pode ir ali.

place-pocket = Bolso
pocket-set-up = Há uma célula, o bolso, que começa vazio.
pocket-rule = Enquanto o bolso estiver vazio, você pode pôr nele uma carta ou uma sequência. Dali, ela pode ir para o tabuleiro, inteira ou só a parte de cima, e a carta do topo pode subir. Não se empilha no bolso.
pocket-detail = um bolso
pocket-trait = um bolso para uma carta ou sequência
refusal-pocket-in-use = O bolso precisa estar vazio para receber mais alguma coisa.
