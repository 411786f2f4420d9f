piles-empty =
    { $piles ->
        [one] { SPELL($piles) } pila vacía
       *[other] { SPELL($piles) } pilas vacías
    }
piles-single-card = una sola carta
piles-equal = { count-piles } de { count-cards }
piles-two-kinds = { $first } y { $rest }
piles-two-sizes = { $first } y { SPELL($piles) } de { SPELL($cards) }
piles-rising = { count-piles } que crecen de { count-cards } a { SPELL($last) }
piles-falling = { count-piles } que decrecen de { count-cards } a { SPELL($last) }
piles-listed =
    { count-piles } de { $sizes } { $last ->
        [1] carta
       *[other] cartas
    }

piles-all-face-up = { $layout }, con todas las cartas boca arriba
piles-with-faces = { $layout }, con { $faces }

faces-all-up = todas las cartas boca arriba
faces-single-up = la carta boca arriba
faces-alternate =
    { $isOnePile ->
        [true] una carta de cada dos boca arriba, empezando por la superior
       *[false] una carta de cada dos boca arriba, empezando por la superior de cada pila
    }
faces-top-up =
    solo { $cards ->
        [1] la carta superior
       *[other] las { count-cards } superiores
    } { $isOnePile ->
        [true] boca arriba
       *[false] de cada pila boca arriba
    }
faces-bottom-cards =
    { $cards ->
        [1] la carta inferior
       *[other] las { count-cards } inferiores
    }
faces-bottom-down = { faces-bottom-cards } de cada pila boca abajo
faces-first-piles-down =
    { faces-bottom-cards } de { $piles ->
        [1] la primera pila
       *[other] las primeras { count-piles }
    } boca abajo
faces-last-piles-down =
    { faces-bottom-cards } de { $piles ->
        [1] la última pila
       *[other] las últimas { count-piles }
    } boca abajo
faces-listed-down = { $counts } cartas boca abajo en el fondo, pila por pila
faces-bottom-row-up = solo la fila inferior boca arriba
