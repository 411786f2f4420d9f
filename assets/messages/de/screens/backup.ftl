backup-screen-title = Sicherung
backup-screen-export = Alles exportieren
backup-screen-export-help = Eine Datei mit deinen früheren und laufenden Partien, dem Kalender, den Favoriten und den Einstellungen.
backup-screen-export-button = Exportieren …
backup-screen-exporting = Deine Partien werden gesammelt …
backup-screen-exported =
    { $fileName } enthält { $results ->
        [one] { $results } frühere Partie
       *[other] { $results } frühere Partien
    }, dazu deinen Kalender, laufende Partien und Einstellungen.
backup-screen-exported-in-part =
    { backup-screen-exported } Damit die Datei klein genug für den Import bleibt, fehlen die Züge der { $movesLeftOut ->
        [one] ältesten Partie.
       *[other] { $movesLeftOut } ältesten Partien.
    }
backup-screen-import = Sicherung importieren
backup-screen-import-help = Ergänzt, was schon da ist. Keine Partie wird entfernt oder doppelt gezählt.
backup-screen-import-button = Importieren …
backup-screen-with-settings = Auch die Einstellungen importieren
backup-screen-importing = { $fileName } wird importiert …
backup-screen-not-a-backup = Diese Datei ist keine Baize-Sicherung.
backup-screen-refused = { $cause } Es wurde nichts geändert.
backup-screen-cut-off = Diese Seite hat beim Import die Verbindung zu Baize verloren. Ob er fertig wurde, ist unklar. Starte Baize und importiere die Datei erneut: Nichts wird doppelt gezählt.
backup-screen-nothing-new = Diese Sicherung enthält nichts Neues.
backup-screen-imported = Importiert: { $news }.
backup-screen-new-results =
    { $count ->
        [one] { $count } frühere Partie
       *[other] { $count } frühere Partien
    }
backup-screen-new-dailies =
    { $count ->
        [one] { $count } Tagesaufgabe
       *[other] { $count } Tagesaufgaben
    }
backup-screen-new-games-in-progress =
    { $count ->
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
backup-screen-new-own-games =
    { $count ->
        [one] { $count } eigenes Spiel
       *[other] { $count } eigene Spiele
    }
backup-screen-new-favourites =
    { $count ->
        [one] { $count } Favorit
       *[other] { $count } Favoriten
    }
backup-screen-new-settings =
    { $count ->
        [one] { $count } Einstellung
       *[other] { $count } Einstellungen
    }
backup-screen-kept-both =
    { $count ->
        [one] Eine laufende Partie weicht von deiner ab, daher bleiben beide erhalten: Die aus der Sicherung ist unten zurückgelegt.
       *[other] { $count } laufende Partien weichen von deinen ab, daher bleiben alle erhalten: Die aus der Sicherung sind unten zurückgelegt.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }
set-aside-title = Zurückgelegte Partien
set-aside-help = Setzt du eine fort, wird dafür deine jetzige zurückgelegt. Keine zählt als verloren.
set-aside-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
set-aside-play = Fortsetzen
set-aside-discard = Verwerfen
set-aside-discard-title = Diese Partie { $variant } verwerfen?
set-aside-discard-warning = Ihre Züge gehen endgültig verloren. Ein Ergebnis wird nicht gespeichert.
