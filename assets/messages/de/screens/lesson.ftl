lesson-offer = Zum ersten Mal { $game }?
lesson-offer-take = Spiel lernen
lesson-offer-decline = Keine Lektion, danke
lesson-offer-spoken = Zum ersten Mal { $game }? Unter dem Tisch wird eine Lektion angeboten.
lesson-offer-region = Angebot einer Lektion
lesson-title = { $game } lernen
lesson-practice = Übungspartie: Hier zählt nichts
lesson-progress = Schritt { $step } von { $steps }
lesson-start-title = Spielziel und Stapel
lesson-length =
    { $count ->
        [one] Du machst einen Zug.
       *[other] Du machst { SPELL($count) } Züge, von jeder Art einen.
    }
lesson-relative-title = Wenn du { $relative } kennst
lesson-relative =
    { $count ->
        [1] { $game } spielt sich genauso, mit einem Unterschied:
       *[other] { $game } spielt sich genauso, mit diesen Unterschieden:
    }
lesson-relative-same = { $game } hat fast dieselben Regeln.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = Jetzt kann es losgehen
lesson-rest = Auch gut zu wissen:
lesson-end = Kommst du nicht weiter, schlägt „Tipp“ einen Zug vor und sagt, warum. Die Regeln können neben dem Tisch offen bleiben.
lesson-skill =
    { $skill ->
        [choice] Den Grundwert wählen
        [build] Im Tableau
        [home] Auf die Zielstapel
        [discard] Karten abräumen
        [set] Ein größerer Satz
        [alone] Eine Karte allein
        [bottom] Die unterste Karte
        [group] Mehrere Karten auf einmal
        [cell] In eine Zelle
        [fromCell] Aus einer Zelle
        [reserve] Die Reserve
        [draw] Der Talon
        [waste] Die Ablage
        [refill] Wenn ein Stapel leer wird
        [space] Ein freier Platz
        [takeBack] Vom Zielstapel zurück
        [buriedDraw] Eine bedeckte Karte
        [turnOver] Wenn der Talon leer ist
       *[redeal] Neu geben
    }
lesson-rule =
    { $skill ->
        [set] Auch mehr als zwei Karten dürfen gemeinsam weg, wenn sie einen Satz bilden.
        [alone] Eine Karte, die keinen Partner braucht, wird allein abgeworfen.
        [bottom] Eine freie Karte unten im Stapel wird gespielt wie eine obere.
        [fromCell] Eine Karte darf ihre Zelle verlassen, sobald sie irgendwo passt. Das schafft Platz für die nächste.
       *[waste] Die oberste Karte der Ablage wird gespielt wie jede andere. Danach ist die Karte darunter frei.
    }
lesson-later =
    { $count ->
        [one] Einen Zug später …
       *[other] { $count } Züge später …
    }
lesson-other-deal = In einer anderen Partie …
lesson-task = { $move }.
lesson-gesture =
    { $gesture ->
        [transfer] Ziehe die Karte dorthin, oder klicke sie an.
        [group] Fasse diese Karte an, und die darauf kommen mit.
        [pair] Klicke erst auf die eine, dann auf die andere.
        [set] Klicke auf die umrandeten Karten.
        [ends] Klicke auf die erste, dann auf die letzte.
        [stock] Ein Klick auf den Talon genügt.
       *[redeal] Klicke auf den umrandeten Platz.
    }
lesson-other-move = Dieser Zug ist erlaubt, aber hier geht es um eine andere Art.
lesson-done = Gut gemacht.
lesson-back = Zurück
lesson-next = Weiter
lesson-skip = Auslassen
lesson-show = Vormachen
lesson-whole = Ganze Lektion
lesson-play = Spielen
pile-label =
    { $kind ->
        [tableau] Tableau
        [foundation] Zielstapel
        [cell]
            { $count ->
                [one] Zelle
               *[other] Zellen
            }
        [reserve] Reserve
        [waste] Ablage
        [discards] Abwurf
       *[stock] Talon
    }
