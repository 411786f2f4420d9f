table-name = Kartentisch
table-piles = Stapel
table-pile = Stapel
table-card = Karte
table-how-to-play = Die Pfeiltasten wechseln den Stapel. Eingabe spielt eine Karte, die Leertaste nimmt sie auf und legt sie ab, D zieht. Das Fragezeichen nennt alle Tasten.
speech-pile = { CAPITALISE($pile) }: { LIST($facts, style: "narrow") }
speech-empty = leer
speech-empty-stock = leer, lässt sich umdrehen
speech-empty-takes = leer, für { FORM($card, article: "einen") }
speech-empty-sign = leer, beschriftet mit „{ $sign }“
speech-cards = { counted-cards }
speech-beneath = { NUMBER($count) } darunter
speech-face-down = { NUMBER($count) } verdeckt
speech-covered = bedeckt
speech-redeal = Neuverteilung: { $caption }
speech-picked-up =
    { $more ->
        [0] Aufgenommen: { $card }.
       *[other] Aufgenommen: { $card } und { $more } weitere.
    }
speech-targets = Passt auf { LIST($piles, style: "narrow") }.
speech-no-target = Passt nirgendwohin.
speech-put-back = Zurückgelegt.
speech-picked = Gewählt: { $cards }.
speech-picked-mates = Dazu passt { LIST($cards, type: "disjunction") }.
speech-picked-whole = Zum Spielen noch einmal wählen.
speech-picked-no-mate = Dazu passt nichts.
speech-route = Von { $from } auf { $to }.
speech-route-pair = { CAPITALISE($from) } und { $to }.
speech-route-set = { CAPITALISE($piles) }.
speech-deal = { $game }, Partie { $deal }.
speech-brought = { $game }, eine geladene Partie.
speech-moved =
    { $more ->
        [0] { CAPITALISE($card) } auf { $pile }.
       *[other] { CAPITALISE($card) } und { $more } weitere auf { $pile }.
    }
speech-moved-pair = { CAPITALISE($card) } und { $other } auf { $pile }.
speech-moved-set = { CAPITALISE($cards) } auf { $pile }.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Gezogen: { $card }.
speech-restocked = { counted-cards } zurück in den Talon.
speech-redealt = Die Karten wurden neu gegeben.
speech-turned-up = Aufgedeckt: { $card }.
speech-more-moves =
    { $count ->
        [one] Ein weiterer Zug.
       *[other] { $count } weitere Züge.
    }
speech-undone = Rückgängig gemacht.
speech-redone = Wiederholt.
speech-won = Du hast gewonnen.
