rules-screen-back = Zurück zu { $game }
rules-screen-house-rules = Hausregeln …
rules-screen-keep-beside = Neben den Tisch
rules-screen-to-table = Zum Tisch
rules-screen-to-daily = Zur Aufgabe
rules-screen-play =
    { $inProgress ->
        [true] { $game } fortsetzen
       *[false] { $game } spielen
    }
rules-screen-with-house-rules = Mit deinen Hausregeln: { $rules }.
rules-screen-picture = Die Auslage von { $game } zu Beginn
rules-screen-aliases = Auch bekannt als { LIST($aliases, type: "unit") }
rules-beside-title = Regeln: { $game }
rules-beside-close = Regeln schließen
rules-screen-goal = Spielziel
rules-screen-set-up = Aufbau
rules-screen-how-to-play = Spielverlauf
rules-screen-special = Besonderheiten
rules-screen-tips = Ratschläge
rules-screen-related =
    { $hasHouseRules ->
        [true] Verwandte Spiele, ohne Hausregeln
       *[false] Verwandte Spiele
    }
rules-screen-winnable =
    { $hasHouseRules ->
        [true] Lösbare Partien, ohne Hausregeln
       *[false] Lösbare Partien
    }
