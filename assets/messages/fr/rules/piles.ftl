piles-empty =
    { $piles ->
        [one] une pile vide
       *[other] { SPELL($piles) } piles vides
    }
piles-single-card = une carte seule
piles-equal = { count-piles } { of-cards }
piles-two-kinds = { $first } et { $rest }
piles-of-size =
    { $cards ->
        [1] d’une
       *[other] de { SPELL($cards) }
    }
piles-two-sizes = { $first } et { SPELL($piles) } { piles-of-size }
piles-rising = { count-piles } allant { piles-of-size } à { SPELL($last) } cartes
piles-falling = { count-piles } allant { of-cards } à { SPELL($last) }
piles-listed =
    { count-piles } de { $sizes } { $last ->
        [1] carte
       *[other] cartes
    }

piles-all-face-up = { $layout }, le tout face visible
piles-with-faces = { $layout }, où { $faces }

## Each is a clause, to stand after "où" or alone.

faces-all-up = toutes les cartes sont visibles
faces-single-up = la carte est visible
faces-alternate =
    { $isOnePile ->
        [true] une carte sur deux est visible, à partir de celle du dessus
       *[false] une carte sur deux est visible, à partir du dessus de chaque pile
    }
faces-of-each-pile =
    { $isOnePile ->
        [true] du dessus
       *[false] du dessus de chaque pile
    }
faces-top-up =
    { $cards ->
        [1] seule la carte { faces-of-each-pile } est visible
       *[other] seules les { count-cards } { faces-of-each-pile } sont visibles
    }
faces-bottom-cards =
    { $cards ->
        [1] la carte du dessous
       *[other] les { count-cards } du dessous
    }
faces-are-down =
    { $cards ->
        [1] est cachée
       *[other] sont cachées
    }
faces-bottom-down = { faces-bottom-cards } de chaque pile { faces-are-down }
faces-first-piles-down =
    { faces-bottom-cards } { $piles ->
        [1] de la première pile
       *[other] des { SPELL($piles) } premières piles
    } { faces-are-down }
faces-last-piles-down =
    { faces-bottom-cards } { $piles ->
        [1] de la dernière pile
       *[other] des { SPELL($piles) } dernières piles
    } { faces-are-down }
faces-listed-down = les piles cachent respectivement { $counts } cartes
faces-bottom-row-up = seule la rangée du bas est visible
