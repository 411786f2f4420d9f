table-name = Mesa de juego
table-piles = pilas
table-pile = pila
table-card = carta
table-how-to-play = Las flechas van de pila en pila. Intro juega una carta, Espacio la levanta y la suelta, y D roba. El signo de interrogación muestra todas las teclas.

speech-pile = { CAPITALISE($pile) }: { LIST($facts, type: "unit", style: "short") }
speech-empty = sin cartas
speech-empty-stock = sin cartas, se le puede dar la vuelta
speech-empty-takes = sin cartas, admite { FORM($card, article: "indefinite") }
speech-empty-sign = sin cartas, dice «{ $sign }»
speech-cards =
    { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
speech-beneath = { NUMBER($count) } debajo
speech-face-down = { NUMBER($count) } boca abajo
speech-covered = tapada
speech-redeal = Volver a repartir: { $caption }

speech-picked-up =
    { $more ->
        [0] Levantas { FORM($card, article: "definite") }.
       *[other] Levantas { FORM($card, article: "definite") } y { $more } más.
    }
speech-targets = Puede ir { LIST(FORM($piles, article: "a"), type: "disjunction") }.
speech-no-target = No tiene adónde ir.
speech-put-back = De vuelta en su sitio.
speech-picked = Eliges { FORM($cards, article: "definite") }.
speech-picked-mates = Va con { LIST(FORM($cards, article: "definite"), type: "disjunction") }.
speech-picked-whole = Elígela otra vez para jugarla.
speech-picked-no-mate = No va con ninguna.

speech-route = { CAPITALISE(FORM($from, article: "de")) } { FORM($to, article: "a") }.
speech-route-pair = { CAPITALISE($from) } y { $to }.
speech-route-set = { CAPITALISE($piles) }.

speech-deal = { $game }, reparto { $deal }.
speech-brought = { $game }, un reparto importado.
speech-moved =
    { $more ->
        [0] { CAPITALISE($card) } { FORM($pile, article: "a") }.
       *[other] { CAPITALISE($card) } y { $more } más { FORM($pile, article: "a") }.
    }
speech-moved-pair = { CAPITALISE($card) } y { $other } { FORM($pile, article: "a") }.
speech-moved-set = { CAPITALISE($cards) } { FORM($pile, article: "a") }.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Robas { FORM($card, article: "definite") }.
speech-restocked =
    { $count ->
        [one] Una carta vuelve al mazo.
       *[other] { $count } cartas vuelven al mazo.
    }
speech-redealt = Las cartas se repartieron de nuevo.
speech-turned-up = Destapas { FORM($card, article: "definite") }.
speech-more-moves =
    { $count ->
        [one] Una jugada más.
       *[other] { $count } jugadas más.
    }
speech-undone = Jugada deshecha.
speech-redone = Jugada rehecha.
speech-won = Ganaste.
