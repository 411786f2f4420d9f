reserve-single-cards =
    { $cards ->
        [one] einer offenen Karte
       *[other] { SPELL($cards) } offenen Karten
    }
reserve-set-up = Die Reserve besteht aus { FORM($layout, case: "dative") }.
reserve-free-card =
    { $free ->
        [all] Jede Reservekarte
        [top] Die oberste Karte der Reserve
       *[tops] Die oberste Karte jedes Reservestapels
    }
reserve-is-free = { reserve-free-card } ist spielbar.
reserve-goes-home-only = { reserve-free-card } darf auf { the-foundations }, aber nie ins Tableau.
reserve-goes-to =
    { reserve-free-card } darf { $targets ->
        [tableau] ins Tableau.
        [foundations] auf { the-foundations }.
       *[both] ins Tableau oder auf { the-foundations }.
    }
reserve-takes-none = In die Reserve darfst du keine Karten legen.
reserve-detail = mit Reserve
reserve-trait =
    eine { $refills ->
        [true] stets aufgefüllte{ " " }
       *[false] { "" }
    }Reserve{ $homeOnly ->
        [true] { " " }nur für die Zielstapel,
       *[false] { "" }
    } aus { FORM($layout, case: "dative") }
reserve-none-trait = keine Reserve
reserve-sealed-set-up = Die Reserve besteht aus einem verdeckten Stapel mit { count-cards-dative }.
reserve-sealed-rule = Aus der Reserve darfst du nur die letzte Karte spielen. Sie wird aufgedeckt und ist dann frei.
reserve-sealed-detail = verdeckte Reserve
reserve-sealed-trait = eine Reserve aus { count-cards-dative }, die nur freie Plätze füllt
refusal-reserve-is-sealed = Bis auf ihre letzte Karte füllt die Reserve nur freie Plätze.
