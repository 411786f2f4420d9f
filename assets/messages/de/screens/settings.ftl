settings-title = Einstellungen
settings-play = Spiel
settings-clicks = Karte bewegen
settings-clicks-play = Ein Klick
settings-clicks-select = Karte, dann Platz
settings-clicks-double = Doppelklick
settings-clicks-help =
    { $mode ->
       *[play] Ein Klick spielt eine Karte an ihren besten Platz.
        [select] Ein Klick wählt eine Karte, der nächste legt sie ab. Ein Doppelklick spielt sie.
        [double] Nur ein Doppelklick spielt eine Karte an ihren besten Platz.
    } Ein Rechtsklick bringt sie ins Ziel.
settings-auto-move = Automatisch ins Ziel
settings-auto-move-off = Aus
settings-auto-move-safe = Wenn sicher
settings-auto-move-always = Immer
settings-auto-move-help =
    { $mode ->
        [off] Keine Karte geht ins Ziel, bevor du sie spielst.
       *[safe] Eine Karte geht von selbst ins Ziel, sobald keine andere sie mehr braucht.
        [always] Eine Karte geht ins Ziel, sobald sie kann, auch wenn du sie noch brauchst.
    }
settings-timed-score = Zeitwertung
settings-timed-score-help = Bei Klondike kostet Zeit Punkte, und ein schneller Sieg bringt einen Bonus.
settings-left-handed = Für Linkshänder
settings-left-handed-help = Legt den Talon auf die andere Seite.
settings-layout-picture = Die Anordnung wie eingestellt
settings-solver = Partien und Hilfe
settings-deals = Neue Partien
settings-deals-random = Zufällig
settings-deals-winnable = Lösbar
settings-deals-help = Außer bei „Zufällig“ wird nur gegeben, was der Löser schon gewonnen hat. { $measure }
settings-motion = Bewegung und Ton
settings-speed = Animationstempo
settings-speed-relaxed = Ruhig
settings-speed-normal = Normal
settings-speed-fast = Schnell
settings-speed-instant = Sofort
settings-speed-less-motion = Dein System verlangt weniger Bewegung, daher ziehen die Karten sofort.
settings-celebration = Siege feiern
settings-celebration-help = Ein Klick oder eine Taste bricht ab.
settings-celebration-still = Entfällt, solange die Karten sofort ziehen.
settings-celebration-varied = Jedes Mal anders
settings-celebration-trail = Hüpfende Karten
settings-celebration-fireworks = Feuerwerk
settings-celebration-rosette = Rosette
settings-celebration-ribbon = Band
settings-celebration-house = Kartenhaus
settings-celebration-none = Keine Feier
settings-sound = Ton
settings-sound-help = Leise Geräusche von Karten auf Tuch.
settings-volume = Lautstärke
settings-try = Testen
settings-try-win = Sieg testen
settings-display = Anzeige
settings-language = Sprache (Language)
settings-language-system = Wie das System
language-model-made = Diese Übersetzung stammt von einem KI-Modell und kann Fehler enthalten.
language-unloaded = Diese Sprache konnte nicht geladen werden. Starte Baize neu, um sie zu sehen.
settings-size = Größe
settings-size-help = Von Text, Schaltflächen und Leisten. Die Karten füllen immer den Tisch.
settings-size-auto = Automatisch
settings-size-now = Größe: { $size }
settings-theme = Farbschema
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-clock = Uhr anzeigen
settings-clock-help = Auch ausgeblendet läuft sie mit.
settings-score = Punkte anzeigen
settings-score-help = Der laufende Punktestand oder Geld und Konto.
settings-collection = Sammlung anzeigen
settings-collection-help = Erfolge sowie Markierungen, Touren und Vorschläge der Galerie.
settings-statistics = Statistik anzeigen
settings-statistics-help = Auch ausgeblendet erfasst sie deine Ergebnisse.
