## A layout is in the nominative as a trait, and in the dative after "besteht aus".

piles-empty =
    { $case ->
        [dative]
            { $piles ->
                [one] einem leeren Stapel
               *[other] { SPELL($piles) } leeren Stapeln
            }
       *[other]
            { $piles ->
                [one] ein leerer Stapel
               *[other] { SPELL($piles) } leere Stapel
            }
    }
piles-single-card =
    { $case ->
        [dative] einer einzelnen Karte
       *[other] eine einzelne Karte
    }
piles-equal =
    { count-piles-in-case } mit { $piles ->
        [one] { count-cards-dative }
       *[other] je { count-cards-dative }
    }
piles-two-kinds =
    { $case ->
        [dative] { FORM($first, case: "dative") } und { FORM($rest, case: "dative") }
       *[other] { $first } und { $rest }
    }
piles-two-sizes =
    { $case ->
        [dative] { FORM($first, case: "dative") }
       *[other] { $first }
    } und { $piles ->
        [one] { article-a-neuter } Stapel mit
       *[other] { SPELL($piles) } mit je
    } { SPELL($cards) }
piles-rising = { count-piles-in-case }, ansteigend von { count-cards-dative } auf { SPELL($last) }
piles-falling = { count-piles-in-case }, abfallend von { count-cards-dative } auf { SPELL($last) }
piles-listed =
    { count-piles-in-case } mit { $sizes } { $last ->
        [1] Karte
       *[other] Karten
    }
piles-layout =
    { $case ->
        [dative] { FORM($layout, case: "dative") }
       *[other] { $layout }
    }
piles-all-face-up = { piles-layout }; alles liegt offen
piles-with-faces = { piles-layout }; { $faces }

## Each is a main clause.

faces-all-up = alle Karten liegen offen
faces-single-up = die Karte liegt offen
faces-alternate =
    { $isOnePile ->
        [true] die oberste Karte und jede zweite darunter liegen offen
       *[false] in jedem Stapel liegen die oberste Karte und jede zweite darunter offen
    }
faces-top-up =
    nur die { $cards ->
        [1] oberste Karte
       *[other] obersten { count-cards }
    }{ $isOnePile ->
        [true] { "" }
       *[false] { " " }jedes Stapels
    } { faces-lie } offen
faces-lie =
    { $cards ->
        [1] liegt
       *[other] liegen
    }
faces-bottom-cards =
    { $cards ->
        [1] die unterste Karte
       *[other] die untersten { count-cards }
    }
faces-bottom-down = { faces-bottom-cards } jedes Stapels { faces-lie } verdeckt
faces-first-piles-down =
    { $piles ->
        [1] im ersten Stapel
       *[other] in den ersten { count-piles-dative }
    } { faces-lie } { faces-bottom-cards } verdeckt
faces-last-piles-down =
    { $piles ->
        [1] im letzten Stapel
       *[other] in den letzten { count-piles-dative }
    } { faces-lie } { faces-bottom-cards } verdeckt
faces-listed-down = der Reihe nach liegen die untersten { $counts } Karten verdeckt
faces-bottom-row-up = nur die unterste Reihe liegt offen
