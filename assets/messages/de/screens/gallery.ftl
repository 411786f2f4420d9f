gallery-title = Spielegalerie
gallery-surprise = Zufallsspiel
gallery-surprise-help = Eines der gezeigten Spiele spielen
gallery-games = Spiele
gallery-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
gallery-search = Spiele suchen
gallery-search-placeholder =
    { $count ->
        [one] { $count } Spiel durchsuchen
       *[other] { $count } Spiele durchsuchen
    }
gallery-search-general-words = solitär solitaer solitaire patience patiencen spiel spiele kartenspiel karte karten familie klassisch klassische klassisches standard normal original windows microsoft spielen regeln der die das
gallery-no-match = Hier passt kein Spiel zu „{ $query }“.
gallery-no-fit = Hier passt kein Spiel zu den Filtern.
gallery-show-all = Alle Spiele zeigen
gallery-shelves = Rubriken
gallery-well-known = Bekannte
gallery-favourites = Favoriten
gallery-favourites-empty = Klicke bei einem Spiel auf den Stern, um es hier zu sammeln.
gallery-in-progress = Angefangen
gallery-in-progress-empty = Angefangene Partien warten hier, genau wie du sie verlassen hast.
gallery-recent = Zuletzt
gallery-recent-empty = Hier erscheinen die Spiele, die du zuletzt gespielt hast.
gallery-not-yet-won = Noch ohne Sieg
gallery-not-yet-won-empty = Du hast jedes Spiel gewonnen, das es gibt.
gallery-tours = Touren
gallery-all = Alle Spiele
gallery-families = Familien
gallery-progress = { $done } von { $goal } gewonnen
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b> ist wie { $like }, bis auf eine Regel: { $difference }.
gallery-suggestion-another = Anderes
gallery-suggestion-play = Probieren
gallery-decks = Decks
gallery-decks-any = Alle Decks
gallery-decks-exactly =
    { $count ->
        [one] { $count } Deck
       *[other] { $count } Decks
    }
gallery-decks-at-least = Ab { $count } Decks
gallery-odds = Chance
gallery-odds-help = Wie oft gutes Spiel gewinnt, ohne Rücknahme und ohne Blick auf verdeckte Karten
gallery-odds-choice =
    { $band ->
       *[any] Jede Chance
        [usually] Hohe Chance
        [even] Halbe-halbe
        [seldom] Kleine Chance
    }
gallery-length = Länge
gallery-length-help = Ein kurzes Spiel ist in unter { $short } Zügen gewonnen, ein langes braucht { $long } oder mehr
gallery-length-choice =
    { $length ->
       *[any] Jede Länge
        [short] Kurz
        [medium] Mittel
        [long] Lang
    }
gallery-decider = Was entscheidet
gallery-decider-any = Glück/Können
gallery-tile-on-table = Auf dem Tisch
gallery-tile-in-progress = Angefangen
gallery-tile-won =
    { $count ->
        [1] Gewonnen
       *[other] { $count } Siege
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Sieg mit Hilfe
        [house] Sieg nach Hausregeln
    }
gallery-tile-alias = Auch: { $alias }
gallery-tile-rules = Regeln
gallery-tile-rules-of = Regeln: { $game }
gallery-favourite = Favorit: { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Aus den Favoriten entfernen
       *[false] Zu den Favoriten hinzufügen
    }
