pack-size =
    { $decks ->
        [1] una baraja de { $cards } cartas
       *[other] { SPELL($decks) } barajas, { $cards } cartas en total
    }
pack-suits =
    { $suits ->
        [1] solo picas
        [2] solo picas y corazones
        [3] solo picas, corazones y tréboles, con el doble de picas
       *[other] los cuatro palos
    }
pack-set-up = Se juega con { pack-size }.
pack-set-up-fewer-suits = Se juega con { pack-size }: { pack-suits }.
pack-the-card = { FORM($card, article: "definite") }
pack-one-card = { FORM($card, article: "indefinite") }
pack-whole-suit = las cartas de { $suit }
pack-whole-rank = { the-ranks }
pack-set-aside =
    { $count ->
        [1] Se aparta
       *[other] Se apartan
    } { $cards }.
pack-microsoft-deals = Los repartos se numeran como en Carta Blanca (FreeCell) de Microsoft: el mismo número da las mismas cartas.

pack-suits-detail =
    { $suits ->
        [1] solo picas
       *[other] solo { SPELL($suits) } palos
    }
pack-decks-trait =
    { $decks ->
        [one] { SPELL($decks) } baraja
       *[other] { SPELL($decks) } barajas
    }
pack-set-aside-trait = sin { $cards }
pack-whole-trait = no se aparta ninguna carta
