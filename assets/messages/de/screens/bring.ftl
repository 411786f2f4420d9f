bring-title = Partie laden
bring-tab-paste = Einfügen oder öffnen
bring-tab-set-up = Von Hand aufbauen
bring-play = Spielen
bring-resume = Zur geladenen Partie { $game }
bring-board = Das Kartenbild als Text
bring-paste-here = Text oder Datei hierher.
bring-open-file = Datei öffnen …
bring-file-unreadable = Diese Datei konnte nicht gelesen werden.
bring-is-picture = Das ist ein Bild, und Baize liest nur Text. Du kannst die Karten unter „Von Hand aufbauen“ eingeben.
bring-is-backup = Das ist eine Sicherung. Wähle „Sicherung“ im Menü „Mehr“, um sie zu importieren.
bring-forms = Baize liest die Kartenbilder von Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player und Black Hole Solver sowie seine eigenen kopierten Stellungen.
bring-by-hand = Oder schreibe selbst eines: eine Zeile je Spalte, die oberste Karte zuletzt, mit englischen Kürzeln:
bring-limit = Ein Kartenbild darf bis zu { $kilobytes } kB groß sein. Eine geladene Partie zählt nicht für die Statistik, und deine anderen Partien bleiben, wie sie sind.
bring-reads-as =
    { $isMidGame ->
        [true] { $variant }, mitten in der Partie.
       *[false] { $variant }, frisch gegeben.
    }
bring-which-game = Welches Spiel ist es?
bring-games-fit = Diese Karten passen zu { $count } Spielen.
set-up-game = Spiel
set-up-stage = Wie weit die Partie ist
set-up-opening = Frisch gegeben
set-up-mid-game = Mittendrin
set-up-pass-label = Durchgang durch den Talon
set-up-pass = Durchgang { $number }
set-up-redeals-label = Bisherige Neuverteilungen
set-up-redeals = { $count }-mal neu gegeben
set-up-table = Die bisher gelegten Karten
set-up-pile = Der Stapel für die nächste Karte
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = Die Karten dieses Stapels. Ein Klick nimmt eine zurück.
set-up-cards = Zu legende Karten
set-up-type-here = Eintippen: AS 10H QD
set-up-keys = Klicke oder tippe Karten. Die Eingabetaste geht zum nächsten Stapel, die Rücktaste nimmt eine Karte zurück.
set-up-order =
    { $role ->
        [stock] Beginne mit der Karte, die zuerst gezogen wird.
        [foundation] Die oberste Karte genügt, wenn eine Farbe zu ihr führt.
       *[other] Beginne mit der Karte, die zuunterst liegt.
    }
set-up-face-down-label = Verdeckt liegende Karten
set-up-face-down = { $count } verdeckt
set-up-tray = Noch nicht gelegte Karten
set-up-left =
    { $count ->
        [0] Alle Karten liegen
       *[other] Noch { counted-cards }
    }
set-up-rest = Rest hierher
set-up-rest-tip = Legt alle übrigen Karten gemischt unter diesen Stapel.
set-up-clear = Tisch leeren
set-up-not-a-card = „{ $text }“ ist keine Karte. Tippe A, 2 bis 10, J (Bube), Q (Dame) oder K, dann C (Kreuz), D (Karo), H (Herz) oder S (Pik).
set-up-full = Hier ist kein Platz mehr: { $pile } ist voll.
set-up-not-in-game = In diesem Spiel kommt { FORM($card, article: "kein") } vor.
set-up-already-placed = { CAPITALISE(FORM($card, article: "der")) } liegt schon ({ $pile }).
position-copied = Die Stellung wurde als Text kopiert.
position-copy-anyway = Kopieren
position-copy-terms = Der Text nennt jede Karte, auch die ungesehenen. Diese Partie gilt daher als mit Hilfe gespielt. Ein Sieg mit Hilfe wird getrennt von den anderen gezählt.
win-brought = Eine geladene Partie zählt nicht für die Statistik.
