goal-clear-stock-and-waste = Bringe alle Karten ins Tableau, sodass Talon und Ablage leer sind.
goal-clear-stock-and-waste-trait = gewonnen, wenn Talon und Ablage leer sind
score-clear-stock-and-waste = jede Karte, um die das Tableau gewachsen ist
stock-to-circling-trait = die Stapel kommen wieder unter den Talon
circling-fills = Sind Stapel leer, füllt ein Klick auf den Talon sie von links auf: zuerst mit der Karte von der Ablage, dann aus dem Talon.
circling-turns = Sonst deckt er eine Karte auf die Ablage auf, wenn diese leer ist. Die Karte darf im Tableau angelegt werden.
circling-gathers = Andernfalls kommen die Stapel ungemischt unter den Talon und erscheinen von rechts nach links wieder, jeder von der untersten Karte an. Die Karte von der Ablage beginnt den ersten Stapel, Karten aus dem Talon beginnen die übrigen.
circling-gist = Folgen bauen, die mit jeder Runde durch den Talon wachsen
hint-circles =
    { $step ->
        [fill] Füllt die leeren Stapel
        [turn] Deckt eine Karte auf die Ablage auf
       *[gather] Legt die Stapel unter den Talon und gibt neu
    }
