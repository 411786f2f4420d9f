backup-refused = { $cause } Es wurde nichts geändert.
backup-is-empty = Diese Datei ist leer.
backup-not-ours = Diese Datei ist keine Baize-Sicherung.
backup-too-large = Diese Datei ist größer als { $megabytes } MB. Größer darf eine Sicherung nicht sein.
backup-newer-format = Diese Sicherung stammt aus einer neueren Version von Baize: Ihr Format hat die Version { $version }. Aktualisiere Baize, um sie zu importieren.
backup-newer-game = Diese Sicherung stammt aus einer neueren Version von Baize: Sie enthält Partien von „{ $game }“. Aktualisiere Baize, um sie zu importieren.
backup-newer-content = Diese Sicherung stammt aus einer neueren Version von Baize: Sie enthält etwas, das diese Version nicht lesen kann. Aktualisiere Baize, um sie zu importieren.
backup-damaged = Diese Sicherung ist beschädigt. { $cause }
backup-cut-short = Sie ist abgeschnitten, oder an ihrem Ende steht etwas Fremdes.
backup-not-json = Sie ist kein gültiges JSON.
backup-not-json-at = Sie ist in Zeile { $line } kein gültiges JSON.
backup-without-version = Sie nennt ihre Version nicht.
backup-without-content = Ihr Inhalt fehlt.
backup-bad-checksum = Ihr Inhalt passt nicht mehr zu ihrer Prüfsumme.
backup-unreadable-part =
    { $part ->
        [settings] Die Einstellungen fehlen oder sind unlesbar.
        [pictures] Die Bilder sind unlesbar.
        [favourites] Die Favoriten fehlen oder sind unlesbar.
        [recent] Die Liste der zuletzt gespielten Spiele fehlt oder ist unlesbar.
        [ownGames] Die eigenen Spiele sind unlesbar.
        [lessons] Die Liste der absolvierten Lektionen ist unlesbar.
        [daily] Der Kalender fehlt oder ist unlesbar.
        [assistedDeals] Die Liste der Partien, bei denen der Löser geholfen hat, ist unlesbar.
        [gamesInProgress] Die laufenden Partien fehlen oder sind unlesbar.
        [setAside] Die zurückgelegten Partien sind unlesbar.
        [reviews] Die Analysen sind unlesbar.
       *[results] Die früheren Partien fehlen oder sind unlesbar.
    }
backup-unreadable-result = Ergebnis { $number } ist unlesbar.
backup-unplayable-result = Ergebnis { $number }: { $cause }
backup-unplayable-game = Die angefangene Partie { $game } verstößt gegen die Regeln.
