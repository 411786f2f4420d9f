choose-deal-title = { $game } geben
choose-deal-confirm = Geben
choose-deal-field = Partienummer oder Code
choose-deal-random = Zufällig
choose-deal-numbers =
    { $microsoft ->
        [true] Die Nummern sind die von Microsoft FreeCell.
       *[false] Eine Nummer ergibt immer dieselben Karten.
    }
choose-deal-coded = { $variant }, Partie { $deal }.
choose-deal-borrowed-rules = Die Regeln des Codes gelten nur für diese Partie. Deine eigenen bleiben.
choose-deal-bad-number =
    { $hasNegatives ->
        [true] Gib eine ganze Zahl von 1 bis { $most } ein oder -1 oder -2.
       *[false] Gib eine ganze Zahl von 1 bis { $most } ein.
    }
choose-deal-on-table = Die Partie auf dem Tisch
choose-deal-copy = Code kopieren
choose-deal-displaced = Bis zum ersten Zug holt „Rückgängig“ deine angefangene Partie { $game } zurück.
choose-deal-draw = Karten ziehen
choose-deal-draw-usual = Üblich: { $usual }.
choose-deal-passes = Durchgänge
choose-deal-passes-choice =
    { $passes ->
        [unlimited] Beliebig
       *[other] { $passes }
    }
choose-deal-passes-usual =
    { $passes ->
        [unlimited] Üblich: beliebig viele.
       *[other] Üblich: { $passes }.
    }
choose-deal-rules-note =
    { $changed ->
        [true] Hausregeln gelten, bis du sie änderst, und haben eigene Rekorde.
       *[false] Das sind die üblichen Regeln. Ändere sie, um nach Hausregeln zu spielen.
    }
