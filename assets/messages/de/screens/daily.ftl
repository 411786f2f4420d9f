calendar-title = Tagesaufgabe
calendar-current-streak = Aktuelle Serie
calendar-longest-streak = Längste Serie
calendar-days-won = Gelöste Tage
calendar-today = Heute
calendar-month-before = Voriger Monat
calendar-month-after = Nächster Monat
calendar-mark =
    { $mark ->
        [won] Am Tag gelöst
        [late] Später gelöst
        [tried] Versucht
        [missed] Verpasst
       *[open] Noch nicht gespielt
    }
calendar-day = { $date }, { $game }: { calendar-mark }
calendar-day-extras = { $day }. Auch gelöst: { LIST($tiers) }
calendar-chosen-day = Der gewählte Tag
calendar-chosen-today = Heute · { $date }
calendar-level =
    { $level ->
        [gentle] Leicht
       *[moderate] Mittel
        [tough] Knifflig
    }
calendar-rules-of = Regeln: { $game }
calendar-challenges = Die Aufgaben des Tages
calendar-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
calendar-assisted = Mit Hilfe
calendar-invitation-tried = Deine Partie wartet auf dich. Die Verteilung ist lösbar.
calendar-invitation-today = Alle bekommen heute dieselbe Partie, und sie ist lösbar.
calendar-invitation-past = Du kannst sie noch lösen, aber sie zählt für keine Serie.
calendar-invitation-extra =
    { $isTried ->
        [true] Deine Partie wartet auf dich. Von Anfang an ist die Aufgabe lösbar.
       *[false] Die Aufgabe ist lösbar und zählt für das Monatsabzeichen.
    }
calendar-play = Spielen
calendar-continue = Fortsetzen
calendar-play-again = Noch einmal
comparison-you = Du
comparison-solver = Löser
comparison-moves =
    { $count ->
        [one] <b>{ $count }</b> Zug
       *[other] <b>{ $count }</b> Züge
    }
comparison-matched = Gleichstand mit dem Löser.
comparison-better =
    Du schlägst den Löser um { $gap ->
        [one] { $gap } Zug
       *[other] { $gap } Züge
    }.
comparison-worse = Der Löser brauchte { $gap } weniger, sah aber alle Karten.
comparison-copy = Ergebnis kopieren
daily-result-title = Baize-Tagesaufgabe, { $date }
daily-result-moves =
    ♠ { $game } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } gewonnen (Löser: { $solverMoves })
daily-result-assisted = mit Hilfe
daily-result-streak = { $days } Tage in Folge
calendar-badges = Die Abzeichen des Monats
calendar-badge-name =
    { $badge ->
        [bronze] Bronze
        [silver] Silber
        [gold] Gold
       *[perfect] Perfekt
    }
calendar-badge-earned =
    { $badge ->
        [bronze] Ein Bronzemonat
        [silver] Ein Silbermonat
        [gold] Ein Goldmonat
       *[perfect] Ein perfekter Monat
    }
calendar-won-in-month =
    { $count ->
        [0] Drei Aufgaben am Tag
       *[other] { $count } im Monat gelöst
    }
calendar-badge-next = Noch { $count } bis { calendar-badge-name }
calendar-badge-all = Alle { $count } Aufgaben gelöst
calendar-badge =
    { $isEarned ->
        [true] Abzeichen „{ calendar-badge-name }“, mit { $count } Aufgaben verdient
       *[false] Das Abzeichen „{ calendar-badge-name }“ gibt es für { $count } Aufgaben
    }
