menu-game = &Spiel
menu-edit = &Bearbeiten
menu-play = &Partie
menu-view = &Ansicht
menu-window = Fenster
menu-help = &Hilfe
menu-licences = Lizenzen
menu-latest-version = Neueste Version holen
menu-cut = Ausschneiden
menu-copy = Kopieren
menu-paste = Einfügen
menu-select-all = Alles auswählen
menu-full-screen = Vollbild ein/aus
menu-quit =
    { $platform ->
        [darwin] Baize beenden
       *[other] Beenden
    }
menu-services = Dienste
menu-hide = Baize ausblenden
menu-hide-others = Andere ausblenden
menu-show-all = Alle einblenden
menu-minimize = Im Dock ablegen
menu-zoom = Zoomen
menu-close-window = Fenster schließen
download-title = { $name } speichern
download-completed = Gespeichert unter { $path }.
download-cancelled = { $name } wurde nicht gespeichert.
download-interrupted = { $name } konnte nicht gespeichert werden. Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt.
host-cannot-start-title = Baize konnte nicht starten
host-folder-taken = Ein anderes Baize verwendet diesen Datenordner.
host-folder-taken-and-silent = Ein anderes Baize verwendet diesen Datenordner und antwortet nicht.
host-cannot-show-title = Baize kann den Tisch nicht anzeigen
host-page-failed = { $cause } Deine Partie ist gespeichert.
host-page-keeps-stopping = Das Fenster stürzt immer wieder ab ({ $reason }). Deine Partie ist gespeichert.
host-already-running = Baize läuft bereits mit diesem Datenordner.
host-no-browser = Es ließ sich kein Browser starten. Öffne die Adresse selbst.
