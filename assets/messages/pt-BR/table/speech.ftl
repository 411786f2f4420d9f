table-name = Mesa de jogo
table-piles = pilhas
table-pile = pilha
table-card = carta
table-how-to-play = As setas passam de uma pilha a outra. Enter joga uma carta, Espaço a pega e solta, D compra. O ponto de interrogação lista todas as teclas.

speech-pile = { CAPITALISE($pile) }: { LIST($facts, style: "narrow") }
speech-empty = sem cartas
speech-empty-stock = sem cartas, pode ser refeito
speech-empty-takes = sem cartas, aceita { FORM($card, article: "indefinite") }
speech-empty-sign = sem cartas, com a indicação “{ $sign }”
speech-cards =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    }
speech-beneath = { NUMBER($count) } por baixo
speech-face-down =
    { NUMBER($count) } { $count ->
        [1] fechada
       *[other] fechadas
    }
speech-covered = coberta
speech-redeal = Redistribuir: { $caption }

speech-picked-up =
    Você pegou { FORM($card, article: "definite") }{ $more ->
        [0] .
       *[other] { " " }e mais { $more }.
    }
speech-targets = Pode ir para { LIST($piles, style: "narrow") }.
speech-no-target = Não tem para onde ir.
speech-put-back = De volta ao lugar.
speech-picked = Você escolheu { FORM($cards, article: "definite") }.
speech-picked-mates = Combina com { LIST(FORM($cards, article: "definite"), type: "disjunction") }.
speech-picked-whole = Escolha de novo para jogar.
speech-picked-no-mate = Nada combina com essa carta.

speech-route = { CAPITALISE(FORM($from, article: "de")) } para { FORM($to, article: "definite") }.
speech-route-pair = { CAPITALISE($from) } e { $to }.
speech-route-set = { CAPITALISE($piles) }.

speech-deal = { $game }, partida { $deal }.
speech-brought = { $game }, partida importada.
speech-moved =
    { CAPITALISE($card) } { $more ->
        [0] para
       *[other] e mais { $more } para
    } { FORM($pile, article: "definite") }.
speech-moved-pair = { CAPITALISE($card) } e { $other } para { FORM($pile, article: "definite") }.
speech-moved-set = { CAPITALISE($cards) } para { FORM($pile, article: "definite") }.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Comprou { FORM($card, article: "definite") }.
speech-restocked =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    } de volta ao monte.
speech-redealt = As cartas foram redistribuídas.
speech-turned-up = Abriu { FORM($card, article: "definite") }.
speech-more-moves =
    Mais { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }.
speech-undone = Desfeito.
speech-redone = Refeito.
speech-won = Você venceu.
