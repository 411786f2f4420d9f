new-menu = Variante und Schwierigkeit
new-menu-variant = Variante
new-menu-difficulty = Schwierigkeit
new-menu-next-deal =
    „Neu“ gibt jetzt eine { $wish ->
       *[random] zufällige
        [winnable] lösbare
        [easy] leichte
        [medium] mittelschwere
        [hard] schwere
    } Partie.
new-menu-looking = Eine solche Partie wird gesucht …
new-menu-still-looking = Noch ist keine solche Partie gefunden. Die Suche läuft weiter: Versuche „Neu“ gleich noch einmal.
sibling-draw = { $count } ziehen
sibling-suits =
    { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }
sibling-cells = { $count } Zellen
sibling-vegas = Vegas
sibling-classic = Klassisch
sibling-relaxed = Locker
siblings-draw = Ziehen
siblings-suits = Farben
siblings-cells = Zellen
