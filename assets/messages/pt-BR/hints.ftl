hint-wins = Vence a partida

hint-shuffles = Embaralha o resto para uma nova chance
hint-redeals-to-free = Redistribui para depois liberar { FORM($card, article: "definite") }
hint-redeals = Traz outras cartas para o topo
hint-closes-up = Fecha as lacunas
hint-closes-up-and-deals = Fecha as lacunas e distribui novas cartas
hint-deals-first = Distribuir antes não custa nada e mostra mais cartas
hint-turns-to-foundation = Vira uma nova carta para continuar
hint-shows-next = Mostra a próxima carta
hint-gathers = Recolhe as cartas para outra passada
hint-deals = Distribui novas cartas
hint-starts-pass = Começa outra passada
hint-draws-on = Avança pelo monte
hint-draws-new = Mostra uma nova carta para jogar
hint-looks-first = Veja antes o resto do monte
hint-seeks = Compre até sair uma carta que sirva
hint-draws-to =
    Compre até sair { FORM($card, article: "definite") }{ $use ->
        [pair] , que forma um par
        [home] , que pode subir
        [build] , para pôr sobre { FORM($other, article: "definite") }
        [space] , para uma coluna vazia
       *[unsaid] { "" }
    }
hint-goes-round-to =
    Dê a volta no monte até sair { FORM($card, article: "definite") }{ $use ->
        [pair] , que forma um par
        [home] , que pode subir
        [build] , para pôr sobre { FORM($other, article: "definite") }
        [space] , para uma coluna vazia
       *[unsaid] { "" }
    }

hint-turns-up =
    { $later ->
        [true] Ajuda a abrir
       *[false] Abre
    } { $count ->
        [1] uma nova carta
       *[other] { $count } novas cartas
    }
hint-turns-up-under =
    { $later ->
        [true] Ajuda a abrir
       *[false] Abre
    } a carta sob { FORM($card, article: "definite") }
hint-turns-up-in-pile =
    { $later ->
        [true] Ajuda a abrir
       *[false] Abre
    } uma carta { FORM($pile, article: "em") }
hint-clears-run =
    { $later ->
        [true] Ajuda a retirar
       *[false] Retira
    } uma sequência completa
hint-empties =
    { $later ->
        [true] Ajuda a esvaziar
       *[false] Esvazia
    } uma coluna
hint-sends-home =
    { $later ->
        [true] Ajuda a subir { FORM($card, article: "definite") }
       *[false] Sobe { FORM($card, article: "definite") } sem risco
    }
hint-starts-foundation = Inicia uma fundação com { FORM($card, article: "definite") }

hint-frees = Libera { FORM($card, article: "definite") }
hint-frees-for-home = Libera { FORM($card, article: "definite") } para subir
hint-makes-place = Abre lugar para { FORM($card, article: "definite") }
hint-makes-place-to-turn-up = Dá lugar para { FORM($card, article: "definite") }, o que abre uma carta
hint-lets-follow-home = Deixa { FORM($card, article: "definite") } subir em seguida

hint-takes-home = Leva { FORM($card, article: "definite") } à fundação
hint-frees-cell = Libera uma célula
hint-lengthens-run = Forma uma sequência maior
hint-joins-suit = Une uma sequência de { $suit }
hint-out-of-reserve = Tira { FORM($card, article: "definite") } da reserva
hint-parks = Guarda { FORM($card, article: "definite") } onde atrapalha menos
hint-into-play = Põe { FORM($card, article: "definite") } em jogo
hint-fills-column = Preenche a coluna vazia para você poder distribuir
hint-fills-pile = Preenche { FORM($pile, article: "definite") } para você poder distribuir
hint-uncovers = Descobre { FORM($card, article: "definite") }
hint-moves-aside = Tira { FORM($card, article: "definite") } do caminho
hint-improves = Leva a uma posição melhor
hint-builds-on = Empilha sobre { FORM($card, article: "definite") }

hint-clears = Retira { FORM($card, article: "definite") }
hint-clears-pair = Retira { FORM($card, article: "definite") } e { FORM($other, article: "definite") }
hint-clears-set = Retira { count-cards } de uma vez
hint-gathers-rank = Junta duas cartas do mesmo valor
hint-scores-line =
    Marca { $points } na { $line ->
        [row] fileira
       *[column] coluna
    }
hint-improves-line =
    Melhora as chances na { $line ->
        [row] fileira
       *[column] coluna
    }
hint-spoils-least = É o que menos prejudica as chances
hint-new-hand = Esta mão não pode mais ajudar
hint-tries-post = Testa um posto oculto e revela a força dele
hint-breaches = Abre caminho pela muralha
hint-takes-post = Toma um posto a caminho do trono
hint-lets-follow = Permite jogar { FORM($card, article: "definite") } em seguida
hint-lets-more-follow =
    Permite jogar mais { $count } { $count ->
        [1] carta
       *[other] cartas
    } em seguida
hint-to-hour = Leva { FORM($card, article: "definite") } ao seu lugar
hint-folds = Deixa uma pilha a menos
hint-into-row = Põe { FORM($card, article: "definite") } de vez na sua fileira
hint-opens-gap = Abre uma lacuna para { FORM($card, article: "definite") }
hint-starts-row = Inicia uma fileira com { FORM($card, article: "definite") }
hint-puts-after = Põe { FORM($card, article: "definite") } depois { FORM($other, article: "de") }

hint-waits-for-look = { CAPITALISE(FORM($card, article: "definite")) } pode esperar: o monte volta a passar, e conhecê-lo mostra quais jogadas compensam.
hint-waits-for-draw = { CAPITALISE(FORM($card, article: "definite")) } pode esperar: a jogada continua possível depois de comprar, e você terá visto mais uma carta.
hint-waits-to-hold = { CAPITALISE(FORM($card, article: "definite")) } poderia subir, mas ainda precisa receber { FORM($other, article: "definite") }.
hint-waits-as-base = { CAPITALISE(FORM($card, article: "definite")) } poderia subir, mas talvez ainda precise receber outra carta.
hint-waits-for-rival = Daria para mover { FORM($card, article: "definite") }, mas { FORM($other, article: "definite") } aproveita melhor esse lugar.
hint-waits = Daria para jogar { FORM($card, article: "definite") } agora, mas, pensando à frente, vale mais esperar.

hint-is-stale = As cartas mudaram de lugar desde essa dica.
