last-row-middle =
    { $cards ->
        [one] Die letzte Karte kommt auf Stapel { $first }.
       *[other] Die letzten { count-cards } kommen auf die Stapel { $first } bis { $last }.
    }
last-row-places =
    { $cards ->
        [one] kommt die letzte Karte auf einen eigenen Platz und ist
       *[other] kommen die letzten { count-cards } auf eigene Plätze und sind
    }
last-row-aside =
    { $isAtOnce ->
        [true] Mit der letzten vollen Reihe
       *[false] Beim letzten Geben
    } { last-row-places } dort spielbar.
last-row-trait =
    { $isAside ->
        [true] die letzten Karten bekommen eigene Plätze
       *[false] die letzten Karten kommen auf die mittleren Stapel
    }
last-row-plain-trait = keine besondere letzte Reihe
