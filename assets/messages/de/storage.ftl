storage-not-saving =
    { $cause ->
        [full] Dein Spielstand wird nicht gespeichert, weil der Datenträger voll ist.
        [read-only] Dein Spielstand wird nicht gespeichert, weil der Datenträger schreibgeschützt ist.
        [unread] Dein Spielstand wird nicht gespeichert, weil Baize den Inhalt von { $folder } nicht lesen kann und ihn nicht überschreiben will.
       *[refused] Dein Spielstand wird nicht gespeichert, weil Baize nicht in { $folder } schreiben kann.
    } Du kannst weiterspielen. Sobald es geht, wird wieder gespeichert.
storage-saving-again = Dein Spielstand wird wieder gespeichert.
storage-not-reading = Baize kann nicht alles in { $folder } lesen. Einige Partien und Rekorde fehlen daher vielleicht vorerst. Baize versucht es weiter.
storage-reading-again = Deine Dateien sind wieder lesbar.
storage-arrived = Baize hat den Inhalt von { $folder } jetzt gelesen und ergänzt, was du inzwischen gespielt hast.
storage-rewritten = Deine Dateien sind aus { $folder } verschwunden. Baize hat alles neu geschrieben, was es noch hatte. Die Aufzeichnungen alter Partien fehlen vielleicht.
storage-damaged =
    { $fault ->
        [missing] Die Datei mit { $title } fehlte.
        [newer] Die Datei mit { $title } stammt aus einer neueren Version von Baize.
       *[damaged] Die Datei mit { $title } war beschädigt.
    } { $hasGoodCopy ->
        [true] Ihre letzte intakte Kopie wird verwendet.
       *[false] Eine intakte Kopie gab es nicht.
    }{ $isKeptAside ->
        [true] { " " }Baize bewahrt solche Dateien in { $folder } auf.
       *[false] { "" }
    }
storage-bad-settings =
    { COUNT($names) ->
        [1] Die gespeicherte Einstellung { LIST($names) } war unlesbar, daher gilt ihr Standardwert.
       *[other] Die gespeicherten Einstellungen { LIST($names) } waren unlesbar, daher gelten ihre Standardwerte.
    }

## In the dative, after "Die Datei mit".

file-own-picture = deinem eigenen Bild
file-settings = deinen Einstellungen
file-library = deinen Favoriten und zuletzt gespielten Spielen
file-results = deinen Ergebnissen eines Monats
file-replays = den Zügen einiger früherer Partien
file-reviews = den Analysen einiger früherer Partien
file-game = deiner Partie { $game }
file-daily-game = deiner Tagesaufgabe
file-brought-game = deiner geladenen Partie
file-daily = deinen Tagesaufgaben
file-assisted = den mit Hilfe des Lösers gespielten Partien
file-deals = den lösbaren Partien von { $game }
file-window = der Größe und Lage des Fensters
