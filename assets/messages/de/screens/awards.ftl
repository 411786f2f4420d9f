awards-title = Erfolge
awards-earned = { $done } von { $goal } erreicht
awards-hidden = Die Sammlung ist ausgeblendet
awards-hidden-help = Deine Siege zählen trotzdem dafür.
awards-show = Sammlung anzeigen
awards-terms = Erfolge gibt es für eigene Siege: Einer mit Hilfe, die alle Karten sieht, oder mit mehr als { SPELL($hints) } Tipps zählt nicht. Ein Sieg nach Hausregeln zählt nur für die Gruppe „Siege“ und für „Leichte Hand“.
awards-group =
    { $group ->
       *[wins] Siege
        [variety] Vielfalt
        [classics] Die Klassiker
        [skill] Können und Glück
        [daily] Tagesaufgaben
    }
awards-new =
    { COUNT($names) ->
        [one] Neuer Erfolg: <b>{ $names }</b>
       *[other] Neue Erfolge: <b>{ $names }</b>
    }
award-earned-on = Erreicht: { $date }
award-not-yet = Noch nicht
award-progress = { $done } von { $goal }
award-name =
    { $award ->
       *[first-win] Erster Sieg
        [full-deck] Volles Deck
        [house-of-cards] Kartenhaus
        [hat-trick] Hattrick
        [hot-streak] Heißer Lauf
        [second-wind] Zweiter Atem
        [handful] Eine Handvoll
        [explorer] Entdecker
        [globetrotter] Weltenbummler
        [day-tripper] Ausflügler
        [full-house] Volles Haus
        [family-tree] Stammbaum
        [prospector] Goldsucher
        [locksmith] Schlosser
        [mountaineer] Bergsteiger
        [pharaoh] Pharao
        [eight-legs] Acht Beine
        [open-sesame] Sesam, öffne dich
        [light-touch] Leichte Hand
        [flawless] Lupenrein
        [lightning] Blitz
        [short-cut] Abkürzung
        [deep-water] Tiefes Wasser
        [long-odds] Außenseiter
        [daybreak] Tagesanbruch
        [seven-days] Sieben Tage
        [moonlighter] Mondsüchtig
        [triple-crown] Dreifachkrone
        [regular] Stammgast
        [golden-month] Goldener Monat
    }
award-task =
    { $award ->
       *[first-win] Gewinne eine Partie.
        [full-deck] Gewinne { $goal }-mal.
        [house-of-cards] Gewinne { $goal }-mal.
        [hat-trick] Gewinne { $goal }-mal in Folge.
        [hot-streak] Gewinne { $goal }-mal in Folge.
        [second-wind] Gewinne eine schon aufgegebene Partie.
        [handful] Gewinne { $goal } verschiedene Spiele.
        [explorer] Gewinne { $goal } verschiedene Spiele.
        [globetrotter] Gewinne { $goal } verschiedene Spiele.
        [day-tripper] Beende eine Tour in der Galerie.
        [full-house] Gewinne { $goal } Spiele einer Familie.
        [family-tree] Gewinne Spiele aus { $goal } Familien.
        [prospector] Gewinne { $goal } Partien Klondike (3 ziehen).
        [locksmith] Gewinne { $goal } Partien FreeCell.
        [mountaineer] Gewinne { $goal } Partien TriPeaks.
        [pharaoh] Gewinne { $goal } Partien Pyramide.
        [eight-legs] Gewinne Spider mit allen vier Farben.
        [open-sesame] Gewinne Vierzig Räuber.
        [light-touch] Gewinne ohne Tipp und Rücknahme.
        [flawless] Gewinne { $goal } verschiedene Spiele ohne Tipp und Rücknahme.
        [lightning] Gewinne Klondike in unter 3 Minuten.
        [short-cut] Gewinne FreeCell in höchstens 90 Zügen.
        [deep-water] Gewinne ein Spiel mit 3 oder mehr Decks.
        [long-odds] Gewinne ein Spiel, bei dem weniger als jede vierte Partie lösbar ist.
        [daybreak] Löse eine Tagesaufgabe.
        [seven-days] Halte eine Serie { $goal } Tage lang.
        [moonlighter] Halte eine Serie { $goal } Tage lang.
        [triple-crown] Löse alle { $goal } Aufgaben eines Tages.
        [regular] Löse { $goal } Tagesaufgaben.
        [golden-month] Hole das goldene Abzeichen eines Monats.
    }
