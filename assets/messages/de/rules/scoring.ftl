standard-rule = Du erhältst { $earnings }.
standard-rule-with-costs = Du erhältst { $earnings }. Du verlierst { $costs }, fällst aber nie unter null.
standard-home = { count-points } für jede ins Ziel gebrachte Karte
standard-from-waste = { $points } für jede Karte von der Ablage ins Tableau
standard-turned = { $points } für jede aufgedeckte Tableaukarte
standard-take-back = { $points } für jede aus dem Ziel zurückgeholte Karte
standard-recycle =
    { $free ->
        [0] { $points } für jedes Umdrehen der Ablage
        [1] { $points } für jedes Umdrehen der Ablage nach dem ersten
       *[other] { $points } für jedes Umdrehen der Ablage nach den ersten { SPELL($free) }
    }
standard-clock = Mit der Zeitwertung, die du in den Einstellungen einschalten kannst, kosten je { $seconds } Sekunden { $cost } Punkte, und ein Sieg nach mehr als { $bonusAfter } Sekunden bringt { $bonus } geteilt durch seine Sekunden.
countdown-rule =
    Du beginnst mit { $start } Punkten, und jede fertige Folge bringt { $perRun }. { $deals ->
        [true] Jeder Zug kostet 1, Geben ist kostenlos.
       *[false] Jeder Zug kostet 1.
    } Rückgängigmachen kostet noch einmal 1 und erstattet den Zug nicht.
peaks-rule = Nacheinander gespielte Karten bilden eine Folge: Die erste bringt { $first }, die zweite { $second }, die dritte { $third } und so weiter. Vom Talon zu ziehen kostet nichts, beendet aber die Folge. Der erste abgeräumte Gipfel bringt { $firstPeak }, der zweite { $secondPeak } und der letzte { $lastPeak }.
rows-rule = Du erhältst { count-points } für jeden Abwurf, ob Paar oder einzelne Karte. Jede abgeräumte Reihe bringt weitere, von unten nach oben: { $rows }.
strokes-rule = Gezählt werden Schläge, und weniger ist besser. Jede im Tableau verbliebene Karte ist ein Schlag. Räumst du es ab, zieht jede Karte im Talon einen Schlag ab, und du landest unter null.
loot-rule = Eine aus dem Tableau gespielte Karte punktet nach ihrem Wert: { LIST($values) }. Ein Joker bringt nichts.
loot-value = { $points } für { LIST($ranks, type: "disjunction") }
mine-rule = Jede Karte auf dem Zielstapel zählt ihren Wert, von 1 für das Ass bis 13 für den König. Jede fertige Farbe im Tableau bringt { $perSuit }.
