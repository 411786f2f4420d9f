redeal-unlimited = Du darfst beliebig oft neu geben.
redeal-limited = Du darfst { count-times } neu geben.
redeal-regroup = Die Stapel werden von links nach rechts eingesammelt und ungemischt wieder zu je vier Karten ausgelegt. Die Reihenfolge bleibt erhalten. Links vom ersten Stapel, der nicht vier Karten hat, ändert sich also nichts.
redeal-shuffle = Die Tableaukarten werden gemischt und wieder zu je drei ausgelegt.
redeal-rotate = In jedem Stapel kommt die unterste Karte nach oben.
redeal-gather = Die Stapel werden von rechts nach links eingesammelt und ungemischt Karte für Karte reihum neu gegeben.
redeal-restock = Tableau und Talon werden zusammengemischt und die Stapel von links neu gefüllt, solange die Karten reichen.
redeal-sweeps = Die Stapel werden von links nach rechts eingesammelt, jeder von der obersten Karte an, und nicht gemischt. Gegeben wird in Bahnen hin und her. Jede Bahn lässt den Stapel aus, bei dem die vorige begann, und nur ihre erste Karte liegt offen. Übrige Karten kommen reihum offen auf alle Stapel außer dem ersten, dann wird jede oberste Karte aufgedeckt.
redeal-peel = Die Karten werden einzeln abgenommen, von der obersten des letzten Stapels bis zur untersten des ersten, und ungemischt vom ersten Stapel an reihum neu gegeben.
redeal-detail =
    { $count ->
        [unlimited] beliebig oft neu geben
        [one] einmal neu geben
       *[other] { SPELL($count) }mal neu geben
    }
redeal-regroup-trait = { redeal-detail }, ungemischt zu je vier
redeal-shuffle-trait = { redeal-detail }, mit Mischen
redeal-rotate-trait = { redeal-detail }, von unten nach oben
redeal-gather-trait = { redeal-detail }, ohne Mischen
redeal-restock-trait = { redeal-detail }, mit dem Talon gemischt
redeal-sweeps-trait = { redeal-detail }, ungemischt in Bahnen
redeal-peel-trait = { redeal-detail }, in umgekehrter Reihenfolge
redeal-none-trait = kein Neugeben
refusal-no-redeals = In diesem Spiel wird nicht neu gegeben.
refusal-no-redeals-left = Du darfst nicht mehr neu geben.
refusal-redeal-changes-nothing = Neu zu geben würde nichts ändern: Bewege erst eine Karte.
