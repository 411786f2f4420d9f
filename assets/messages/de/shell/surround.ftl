toolbar-new = Neu
toolbar-daily = Tagesaufgabe
toolbar-more = Mehr
toolbar-game = { $game }: Spielegalerie öffnen
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] Ein
       *[false] Aus
    }
shortcut-key =
    { $key ->
        [Ctrl] Strg
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Umschalt
        [Enter] Eingabe
       *[other] { $key }
    }
remark-undo-brings-back = Bis zum ersten Zug holt „Rückgängig“ die verlassene Partie zurück.
remark-left-daily = Das ist eine gewöhnliche Partie. Die Tagesaufgabe bleibt, wie du sie verlassen hast.
remark-left-daily-for-resumed = Das ist deine angefangene Partie { $game }. Die Tagesaufgabe bleibt, wie du sie verlassen hast.
remark-left-brought = Deine geladene Partie bleibt erhalten. „Partie laden“ führt zu ihr zurück.
remark-no-code = Eine geladene Partie hat keinen Code. „Stellung kopieren“ liefert ihre Karten als Text.
remark-code-copied = { $code } kopiert
remark-code = Der Code dieser Partie lautet { $code }
status-deal = Partie
status-deal-tip = Partie wählen
status-brought = geladen
status-daily = Tagesaufgabe
status-daily-tip = Kalender öffnen
status-assisted = Mit Hilfe
status-house-rules = Hausregeln
status-passes-left = Weitere Durchgänge
status-redeals-left = Neu geben
status-no-limit = beliebig
daily-back-to-game = Zurück zu „{ $game }“
finish-spoken = Der Sieg ist sicher. Drücke F zum Abschließen.
pause-title = Pause
pause-note = Die Uhr steht, und deine Partie wartet.
pause-resume = Weiterspielen
win-title = Gewonnen!
win-figure-spoken = { $label }: { $value }
win-spoken = { LIST($figures) }.
win-deal = Partie { $deal }
win-another-game = Anderes Spiel
win-calendar = Kalender
win-daily-streak =
    { $days ->
        [1] Eine neue Serie beginnt
       *[other] { $days } Tage in Folge
    }
win-daily-late = Nachträglich gelöst, zählt daher für keine Serie
win-best =
    { $best ->
        [first] Dein erster Sieg in diesem Spiel
        [time] Deine Bestzeit
        [moves] Deine wenigsten Züge
       *[both] Dein Rekord bei Zeit und Zügen
    }
win-tally =
    { $won } von { $played ->
        [one] { $played } Partie
       *[other] { $played } Partien
    } gewonnen
win-streak = { $wins } in Folge
