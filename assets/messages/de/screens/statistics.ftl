statistics-title = Statistik
statistics-hidden = Die Statistik ist ausgeblendet
statistics-hidden-help = Deine Ergebnisse werden weiter erfasst.
statistics-show = Statistik anzeigen
statistics-empty = Noch keine Partien
statistics-empty-help = Eine Partie zählt, wenn du sie gewinnst oder für eine andere aufgibst.
statistics-past-games = Frühere Partien
statistics-house-rules-apart = Partien nach Hausregeln werden getrennt gezählt.
statistics-all-games = Alle Spiele
statistics-house-rules = Hausregeln
statistics-games = Spiele
statistics-with-house-rules = Mit Hausregeln
statistics-reset = Zurücksetzen …
statistics-reset-all-title = Ganze Statistik zurücksetzen?
statistics-reset-title = { $variant } zurücksetzen?
statistics-reset-confirm = Zurücksetzen
statistics-reset-warning =
    Das löscht { $count ->
        [one] { $count } frühere Partie
       *[other] { $count } frühere Partien
    } endgültig. Dein Kalender und deine laufenden Partien bleiben erhalten.
statistics-reset-awards = Erfolge und Markierungen aus diesen Partien verschwinden mit ihnen.
statistics-game = Spiel
statistics-most-played = Meistgespielt
statistics-played = Gespielt
statistics-won = Siege
statistics-win-rate = Siegquote
statistics-rate = Quote
statistics-percent = { $percent } %
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-best-time = Bestzeit
statistics-fewest-moves = Wenigste Züge
statistics-best-score = Punkterekord
statistics-best-timed-score = Rekord auf Zeit
statistics-clean-wins = Siege ohne Tipp und Rücknahme
statistics-assisted-wins = Siege mit Hilfe
statistics-bankroll = Konto
statistics-winnings = Nettogewinn
chart-title = Siege im Verlauf
chart-spans = Siege nach Zeitraum
chart-span =
    { $span ->
       *[days] Tage
        [months] Monate
        [years] Jahre
    }
chart-whole = Letzte { $count } { chart-span }: { chart-results }
chart-period = { $period }: { chart-results }
chart-results =
    { $played ->
        [0] keine Partien
       *[other]
            { $assistedWins ->
                [0] { $won } von { $played } gewonnen
               *[other] { $won } von { $played } gewonnen, dazu { $assistedWins } mit Hilfe
            }
    }
chart-won = Sieg
chart-assisted = Mit Hilfe
chart-not-won = Kein Sieg
