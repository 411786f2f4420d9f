cells-free =
    { $count ->
        [one] eine freie Zelle
       *[other] { SPELL($count) } freie Zellen
    }
cells-counted =
    { $count ->
        [1] eine Zelle
       *[other] { SPELL($count) } Zellen
    }
cells-for-cards =
    { $capacity ->
        [unlimited] { cells-counted } für beliebig viele Karten
       *[other] { cells-counted } für bis zu { SPELL($capacity) } Karten
    }
cells-for-rank =
    { $capacity ->
        [1] { cells-counted } für { FORM($rank, article: "einen") }
        [unlimited] { cells-counted } für beliebig viele { FORM($rank, form: "plural") }
       *[other] { cells-counted } für bis zu { SPELL($capacity) } { FORM($rank, form: "plural") }
    }
cells-start-empty = Es gibt { $cells }, anfangs leer.
cells-start-with-cards =
    Es gibt { $cells }, anfangs mit { $count ->
        [1] { count-cards-dative }
       *[other] insgesamt { count-cards-dative }
    } belegt.
cells-start-full = Es gibt { $cells }, anfangs mit je einer Karte belegt.
cells-start-part-full = Es gibt { $cells }, { SPELL($cards) } davon anfangs mit einer Karte belegt.
cells-free-rule = Eine freie Zelle nimmt eine beliebige Karte auf, bis du sie von dort spielst.
cells-stack-rule = Karten kommen einzeln in eine Zelle und wieder heraus, und nur die oberste ist spielbar.
cells-detail =
    { $count ->
        [one] eine Zelle
       *[other] { SPELL($count) } Zellen
    }
cells-dealt-trait = { $cells }, mit { count-cards-dative } belegt
cells-none-trait = keine Zellen
refusal-cell-full = Diese Zelle ist voll.
refusal-wrong-cell-rank = Dorthin darf nur { FORM($rank, article: "ein") }.
place-pocket = Tasche
pocket-set-up = Es gibt eine Zelle, die Tasche, anfangs leer.
pocket-rule = Solange die Tasche leer ist, darfst du eine Karte oder eine Folge hineinlegen. Von dort darf alles oder ein oberer Teil ins Tableau und die oberste Karte ins Ziel. An die Tasche wird nicht angelegt.
pocket-detail = eine Tasche
pocket-trait = eine Tasche für eine Karte oder Folge
refusal-pocket-in-use = Die Tasche muss leer sein, bevor sie wieder etwas aufnimmt.
