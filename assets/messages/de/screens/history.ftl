history-title = Frühere Partien
history-all-games = Alle Spiele
history-all-results = Alle
history-empty = Noch keine Partien
history-no-match = Keine solchen Partien
history-empty-help = Jede gewonnene oder aufgegebene Partie bleibt erhalten: zum Analysieren, Ansehen oder erneuten Spielen.
history-game = Spiel
history-ended = Beendet
history-result = Ergebnis
history-moves = Züge
history-time = Zeit
history-actions = Aktionen
history-deal = Partie { $deal }
history-brought = Geladene Partie
history-daily = Tagesaufgabe, { $date }
history-outcome =
    { $won ->
        [true] Sieg
       *[false] Kein Sieg
    }
history-assisted = Mit Hilfe
history-old-score = Alte Wertung
history-old-score-tip = Von einer früheren Version von Baize gewertet, daher kein Punkterekord
history-not-banked = Nicht gebucht
history-not-banked-tip = Hausregeln, eigene Spiele, geladene Partien und Gewinne mit Hilfe kommen nicht aufs Konto
history-watch = Ansehen
history-deal-again = Erneut spielen
history-copy-code = Partiecode kopieren
history-page = { $first }–{ $last } von { $total }
history-later = Neuere Partien
history-earlier = Ältere Partien
