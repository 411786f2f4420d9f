hint-wins = Gewinnt die Partie
hint-shuffles = Mischt den Rest für eine neue Chance
hint-redeals-to-free = Gibt neu, um später { FORM($card, article: "den") } zu befreien
hint-redeals = Bringt andere Karten nach oben
hint-closes-up = Schließt die Lücken
hint-closes-up-and-deals = Schließt die Lücken und gibt neue Karten
hint-deals-first = Erst zu geben kostet nichts und zeigt mehr
hint-turns-to-foundation = Deckt eine neue Karte zum Weiterspielen auf
hint-shows-next = Zeigt die nächste Karte
hint-gathers = Sammelt die Karten für einen neuen Durchgang ein
hint-deals = Gibt neue Karten
hint-starts-pass = Beginnt einen neuen Durchgang
hint-draws-on = Blättert im Talon weiter
hint-draws-new = Zeigt eine neue Karte
hint-looks-first = Sieh dir erst den Rest des Talons an
hint-seeks = Ziehe, bis eine Karte passt
hint-drawn-for =
    { $use ->
        [pair] : Das ergibt ein Paar
        [home] : Die Karte kann ins Ziel
        [build] : Die Karte passt auf { FORM($other, article: "den") }
        [space] : Die Karte passt in eine leere Spalte
       *[unsaid] { "" }
    }
hint-draws-to = Ziehe bis { FORM($card, article: "zum") }{ hint-drawn-for }
hint-goes-round-to = Ziehe im nächsten Durchgang bis { FORM($card, article: "zum") }{ hint-drawn-for }
hint-turns-up =
    { $later ->
        [true]
            { $count ->
                [one] Hilft, eine neue Karte aufzudecken
               *[other] Hilft, { $count } neue Karten aufzudecken
            }
       *[false]
            { $count ->
                [one] Deckt eine neue Karte auf
               *[other] Deckt { $count } neue Karten auf
            }
    }
hint-turns-up-under =
    { $later ->
        [true] Hilft, die Karte unter { FORM($card, article: "dem") } aufzudecken
       *[false] Deckt die Karte unter { FORM($card, article: "dem") } auf
    }
hint-turns-up-in-pile =
    { $later ->
        [true] Hilft, eine Karte in { FORM($pile, article: "dem") } aufzudecken
       *[false] Deckt eine Karte in { FORM($pile, article: "dem") } auf
    }
hint-clears-run =
    { $later ->
        [true] Hilft, eine fertige Folge abzuräumen
       *[false] Räumt eine fertige Folge ab
    }
hint-empties =
    { $later ->
        [true] Hilft, eine Spalte zu leeren
       *[false] Leert eine Spalte
    }
hint-sends-home =
    { $later ->
        [true] Hilft, { FORM($card, article: "den") } ins Ziel zu bringen
       *[false] Bringt { FORM($card, article: "den") } ohne Risiko ins Ziel
    }
hint-starts-foundation = Beginnt einen Zielstapel mit { FORM($card, article: "dem") }
hint-frees = Befreit { FORM($card, article: "den") }
hint-frees-for-home = Macht { FORM($card, article: "dem") } den Weg ins Ziel frei
hint-makes-place = Schafft Platz für { FORM($card, article: "den") }
hint-makes-place-to-turn-up = Schafft Platz für { FORM($card, article: "den") }, um eine Karte aufzudecken
hint-lets-follow-home = Lässt { FORM($card, article: "den") } ins Ziel folgen
hint-takes-home = Bringt { FORM($card, article: "den") } ins Ziel
hint-frees-cell = Macht eine Zelle frei
hint-lengthens-run = Verlängert eine Folge
hint-joins-suit = Verbindet eine Folge in { $suit }
hint-out-of-reserve = Holt { FORM($card, article: "den") } aus der Reserve
hint-parks = Parkt { FORM($card, article: "den") } am harmlosesten Platz
hint-into-play = Bringt { FORM($card, article: "den") } ins Spiel
hint-fills-column = Füllt die leere Spalte, damit du geben kannst
hint-fills-pile = Füllt { FORM($pile, article: "den") }, damit du geben kannst
hint-uncovers = Legt { FORM($card, article: "den") } frei
hint-moves-aside = Räumt { FORM($card, article: "den") } aus dem Weg
hint-improves = Führt zu einer besseren Stellung
hint-builds-on = Legt an { FORM($card, article: "den") } an
hint-clears = Räumt { FORM($card, article: "den") } ab
hint-clears-pair = Räumt { FORM($card, article: "den") } und { FORM($other, article: "den") } ab
hint-clears-set = Räumt { count-cards } auf einmal ab
hint-gathers-rank = Bringt zwei Karten gleichen Werts zusammen
hint-scores-line =
    Bringt { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } in der { $line ->
        [row] Reihe
       *[column] Spalte
    }
hint-improves-line =
    Verbessert die Chancen in der { $line ->
        [row] Reihe
       *[column] Spalte
    }
hint-spoils-least = Verdirbt die wenigsten Chancen
hint-new-hand = Diese Hand bringt nichts mehr
hint-tries-post = Testet einen verdeckten Posten und zeigt seine Stärke
hint-breaches = Öffnet den Weg durch die Mauer
hint-takes-post = Erobert einen Posten auf dem Weg zum Thron
hint-lets-follow = Lässt { FORM($card, article: "den") } folgen
hint-lets-more-follow = Lässt noch { counted-cards } folgen
hint-to-hour = Bringt { FORM($card, article: "den") } an den richtigen Platz
hint-folds = Lässt einen Stapel weniger übrig
hint-into-row = Legt { FORM($card, article: "den") } endgültig in die richtige Reihe
hint-opens-gap = Öffnet eine Lücke für { FORM($card, article: "den") }
hint-starts-row = Beginnt eine Reihe mit { FORM($card, article: "dem") }
hint-puts-after = Legt { FORM($card, article: "den") } hinter { FORM($other, article: "den") }
hint-waits-for-look = { CAPITALISE(FORM($card, article: "der")) } kann warten: Der Talon kommt wieder, und wer ihn kennt, sieht, welche Züge sich lohnen.
hint-waits-for-draw = { CAPITALISE(FORM($card, article: "der")) } kann warten: Der Zug geht auch nach dem Ziehen noch, und du hast eine Karte mehr gesehen.
hint-waits-to-hold = { CAPITALISE(FORM($card, article: "der")) } könnte ins Ziel, wird aber als Platz für { FORM($other, article: "den") } gebraucht.
hint-waits-as-base = { CAPITALISE(FORM($card, article: "der")) } könnte ins Ziel, wird aber vielleicht noch zum Anlegen gebraucht.
hint-waits-for-rival = { CAPITALISE(FORM($card, article: "der")) } ließe sich umlegen, aber { FORM($other, article: "der") } nutzt den Platz besser.
hint-waits = { CAPITALISE(FORM($card, article: "der")) } ließe sich jetzt spielen, aber auf lange Sicht bringt Warten mehr.
hint-is-stale = Seit diesem Tipp wurden Karten bewegt.
