goal-foundations =
    { $foundations ->
        [1] den Zielstapel
       *[other] die { count-foundations }
    }
goal-all-home = Bringe alle Karten auf { goal-foundations }.
goal-all-home-from-aces = Bringe alle Karten auf { goal-foundations }, jeweils { $suits } vom Ass bis zum König.
goal-clear-tableau = Räume das Tableau ab, indem du seine Karten auf { the-foundations } spielst. Karten, die anderswo übrig bleiben, zählen nicht.
goal-clear-stock = Brauche den Talon auf: Die Partie ist gewonnen, sobald seine letzte Karte gegeben ist.
goal-runs = Ordne alle Karten im Tableau zu { count-piles-dative }, jeweils { $suits } vom König bis zum Ass.
goal-clear-waste = Finde für jede Karte einen Platz: Die Partie ist gewonnen, sobald Talon und Ablage leer sind.
goal-suits-and-home = Bringe alle { $suit }karten auf den Zielstapel, und ordne jede andere Farbe im Tableau zu einem Stapel vom König bis zum Ass.
goal-fill-homes = Bringe { count-cards } auf { the-foundations }. Die übrigen zählen nicht.
goal-fill-homes-kings = Kein Zielstapel nimmt einen König auf. Landet einer im Tableau, bleibt er also für immer dort.
goal-ranks = Ordne die Karten zu dreizehn Stapeln mit jeweils den vier Karten eines Werts.
goal-ranks-finished = Ein Stapel mit allen vier Karten eines Werts ist fertig und lässt sich nicht mehr auflösen.
goal-all-home-trait = alle Karten müssen abgeräumt werden
goal-clear-tableau-trait = nur das Tableau muss abgeräumt werden
goal-clear-stock-trait = gewonnen, wenn der Talon aufgebraucht ist
goal-runs-trait = fertige Folgen bleiben im Tableau
goal-clear-waste-trait = gewonnen, wenn jede gezogene Karte liegt
goal-suits-trait = fertige Farben bleiben im Tableau
goal-fill-homes-trait = manche Karten kommen nie ins Ziel
goal-ranks-trait = gewonnen, wenn die Werte sortiert sind
count-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
score-rule = Du erhältst { count-points } für { $deed }.
score-rule-with-turns = Du erhältst { count-points } für { $deed }. Jede aufgedeckte Tableaukarte bringt { $perTurn }.
score-win-bonus = Ein Sieg bringt zusätzlich { $bonus }, abzüglich 1 für jeden Zug.
score-all-home = jede Karte, die du ins Ziel bringst
score-clear-tableau = jede aus dem Tableau abgeräumte Karte
score-clear-stock = jede Karte, die den Talon verlässt
score-runs = jede Karte, die du auf einem zuunterst liegenden König einordnest
score-clear-waste = jede Karte, die du von der Ablage spielst
score-fill-homes = { score-all-home }
score-suits = jede Karte, die du in gleicher Farbe auf einem zuunterst liegenden König einordnest
score-suits-and-home = jede Karte, die du ins Ziel bringst oder auf ihrem König einordnest
score-ranks = jede Karte in einem fertigen Stapel
refusal-finished-pile = Dieser Stapel ist fertig.
