offers-rule =
    { $cards ->
        [one] Decke zuerst die oberste Karte des Talons auf, und beginne mit ihr einen Zielstapel. Bis dahin bewegt sich nichts anderes.
       *[other] Decke zuerst die oberste Karte des Talons auf. Beginne mit ihr einen Zielstapel, oder klicke erneut auf den Talon, um sie darunterzulegen und die nächste aufzudecken. Du siehst höchstens { count-cards } und musst die letzte nehmen. Bis du eine genommen hast, bewegt sich nichts anderes.
    }
offers-detail = Grundwert nach Wahl
offers-trait = der Talon bietet { count-cards } für den Grundwert an
offers-none-trait = der Talon bietet keine Grundkarte an
hint-offers-base = Deckt eine mögliche Grundkarte auf
hint-takes-base = Nimmt { FORM($card, article: "den") } als Grundkarte
refusal-offer-first = Beginne zuerst einen Zielstapel mit einer Karte aus dem Talon.
refusal-last-offer = Das ist die letzte angebotene Karte: Beginne mit ihr einen Zielstapel.
prompt-turn-offer = Decke eine Talonkarte auf: Ihr Wert kann der Grundwert werden.
prompt-offer =
    { $count ->
        [0] Das ist die letzte angebotene Karte: Beginne mit ihr einen Zielstapel.
        [one] Beginne mit dieser Karte einen Zielstapel, oder decke eine letzte auf.
       *[other] Beginne mit dieser Karte einen Zielstapel, oder decke die nächste auf (noch { $count }).
    }
