find-title = Karte finden
find-prompt = Wert oder Farbe
find-keys = Tippe einen Wert. Die Pfeile nach oben und unten wählen eine Farbe, die Eingabetaste führt zum Tisch zurück, Escape schließt die Leiste.
find-count =
    { $count ->
        [0] Keine sichtbar
       *[other] { $count } sichtbar
    }
find-close = Suche beenden
speech-found =
    { $above ->
        [0] { CAPITALISE($card) }, { $pile }, ganz oben.
        [one] { CAPITALISE($card) }, { $pile }, unter einer Karte.
       *[other] { CAPITALISE($card) }, { $pile }, unter { $above } Karten.
    }
