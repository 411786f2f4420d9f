pack-size =
    { $decks ->
        [1] einem Deck zu { $cards } Karten
       *[other] { SPELL($decks) } Decks, insgesamt { $cards } Karten
    }
pack-suits =
    { $suits ->
        [1] nur Pik
        [2] nur Pik und Herz
        [3] nur Pik, Herz und Kreuz, mit doppelt so viel Pik
       *[other] alle vier Farben
    }
pack-set-up = Gespielt wird mit { pack-size }.
pack-set-up-fewer-suits = Gespielt wird mit { pack-size }: { pack-suits }.
pack-the-card =
    { $case ->
        [accusative] { FORM($card, article: "den") }
       *[other] { FORM($card, article: "der") }
    }
pack-one-card =
    { $case ->
        [accusative] { FORM($card, article: "einen") }
       *[other] { FORM($card, article: "ein") }
    }
pack-whole-suit = die { $suit }karten
pack-whole-rank = die { FORM($rank, form: "plural") }
pack-set-aside =
    { CAPITALISE($cards) } { $count ->
        [1] wird
       *[other] werden
    } aussortiert.
pack-microsoft-deals = Die Partien sind wie bei Microsoft FreeCell nummeriert: Dieselbe Nummer ergibt dieselben Karten.
pack-suits-detail =
    { $suits ->
        [1] nur Pik
       *[other] nur { SPELL($suits) } Farben
    }
pack-decks-trait =
    { $decks ->
        [one] ein Deck
       *[other] { SPELL($decks) } Decks
    }
pack-set-aside-trait = ohne { FORM($cards, case: "accusative") }
pack-whole-trait = keine Karte aussortiert
