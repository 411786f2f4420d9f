rules-screen-make-own = Eigene Variante …
editor-title =
    { $edits ->
        [true] Mein Spiel bearbeiten
       *[false] Eigene Variante erstellen
    }
editor-name = Name
editor-first-name = { $game } nach meiner Art
editor-edit-note = Mit geänderten Regeln beginnt eine neue Statistik. Frühere Partien behalten ihre Regeln.
editor-reset = Zurücksetzen
editor-save = Speichern
editor-save-and-play = Speichern und spielen
editor-limits = Ein Spiel darf bis zu { $decks } Decks, { $cells } Zellen und insgesamt { $piles } Stapel haben, mit bis zu { $cards } gegebenen Karten je Stapel.
editor-preview = Vorschau des Spiels
editor-twin =
    { $isExact ->
        [true] Das sind die Regeln von { $game }.
       *[false] Das spielt sich genau wie { $game }. Nur die Wertung oder die Partienummern sind anders.
    }
editor-more =
    { $count ->
        [one] { $count } weitere Regel
       *[other] { $count } weitere Regeln
    }
editor-section-cards = Karten
editor-section-columns = Spalten
editor-section-building = Anlegen
editor-section-spaces = Freie Plätze
editor-section-cells = Zellen
editor-section-reserve = Reserve
editor-section-stock = Talon
editor-section-redeals = Neu geben
editor-section-foundations = Zielstapel
editor-section-discards = Paare und Abwürfe
editor-section-goal = Spielziel
editor-section-scoring = Wertung
editor-record =
    { $section ->
        [foundations] Zielstapel der Art { $number }
        [discards] Satz { $number }
       *[other] Zone { $number }
    }
editor-pile-count =
    { $part ->
        [reserve] Reservestapel
       *[tableau] Anzahl der Spalten
    }
editor-heights =
    { $part ->
        [reserve] Karten je Reservestapel
       *[tableau] Karten je Spalte
    }
editor-height =
    { $part ->
        [reserve] Karten in Reservestapel { $number }
       *[tableau] Karten in Spalte { $number }
    }
editor-heights-rising = 1, 2, 3 und so weiter
editor-heights-falling = abnehmend bis auf 1
editor-heights-alike =
    { $count ->
        [0] keine
       *[other] je { $count }
    }
editor-heights-own = wie unten
editor-faces =
    { $part ->
        [reserve] Offen in der Reserve
       *[tableau] Offen in den Spalten
    }
editor-facing =
    { $facing ->
       *[all] jede Karte
        [top] die oberste Karte
        [two] die obersten zwei
        [three] die obersten drei
        [five] die obersten fünf
        [alternate] jede zweite Karte
        [none] keine
    }
editor-facing-own = wie im Original
editor-list-item = { $label }, Eintrag { $number }
editor-list-add = Eintrag hinzufügen
editor-list-remove = Letzten entfernen
editor-faults = Diese Regeln passen noch nicht zusammen.
editor-rule =
    { $isElsewhere ->
        [true] „{ $section }: { $label }“
       *[false] „{ $label }“
    }
editor-rule-answered = { editor-rule } mit der Wahl „{ $answer }“
editor-needs = Dafür brauchst du { LIST($others, type: "disjunction") }.
editor-excludes = Das verträgt sich nicht mit { $other }.
editor-deals-too-many =
    { $hasStock ->
        [true] Ausgelegt werden { $count } Karten, sodass von den { $cards } keine für den Talon bleibt.
       *[false] Ausgelegt werden { $count } Karten, aber es gibt nur { $cards }.
    } Gib weniger, oder nimm ein Deck dazu.
editor-deals-too-few = Ausgelegt werden { $count } der { $cards } Karten. Gib auch den Rest, oder nimm einen Talon dazu.
editor-no-room = Die Zielstapel haben nur Platz für { $room } der { $count } Karten.
editor-fault = { $rule } – { $problem }
own-game-survey-starting = Der Löser probiert einige Partien …
own-game-survey-progress = Der Löser hat bisher { $tried } von { $deals } Partien probiert.
gallery-own = Meine Spiele
gallery-own-empty = Öffne die Regeln eines Spiels und wähle „Eigene Variante“, oder öffne eine Spieldatei, die dir jemand geschickt hat.
gallery-own-open = Spieldatei öffnen …
own-game-saved = { $game } steht jetzt in der Galerie unter „Meine Spiele“.
own-game-already-here = Du hast dieses Spiel schon, als { $game }.
own-game-yours = Ein eigenes Spiel
own-game-edit = Bearbeiten …
own-game-share = Als Datei teilen …
own-game-delete = Löschen …
own-game-delete-title = Dieses Spiel löschen?
own-game-delete-action = Löschen
own-game-delete-note = { $game } verschwindet aus deinen Spielen. Statistik, Aufzeichnungen und eine laufende Partie bleiben erhalten.
own-game-retired = Diese Regeln stehen nicht mehr unter „Meine Spiele“.
own-game-restore = Zurückholen
