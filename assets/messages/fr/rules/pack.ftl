pack-size =
    { $decks ->
        [1] un paquet de { $cards } cartes
       *[other] { SPELL($decks) } paquets, soit { $cards } cartes
    }
pack-suits =
    { $suits ->
        [1] uniquement des piques
        [2] uniquement des piques et des cœurs
        [3] uniquement des piques, des cœurs et des trèfles, avec deux fois plus de piques
       *[other] les quatre enseignes
    }
pack-set-up = On joue avec { pack-size }.
pack-set-up-fewer-suits = On joue avec { pack-size } : { pack-suits }.
pack-the-card = { the-card }
pack-one-card = { FORM($card, article: "indefinite") }
pack-whole-suit = les { plural-suit }
pack-whole-rank = les { plural-rank }
pack-set-aside = On met de côté { $cards }.
pack-microsoft-deals = Les donnes sont numérotées comme dans Microsoft FreeCell : le même numéro donne les mêmes cartes.

pack-suits-detail =
    { $suits ->
        [1] que des piques
       *[other] { SPELL($suits) } enseignes
    }
pack-decks-trait =
    { $decks ->
        [one] un paquet
       *[other] { SPELL($decks) } paquets
    }
pack-set-aside-trait = sans { $cards }
pack-whole-trait = aucune carte mise de côté
