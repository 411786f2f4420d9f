table-is-paused = Die Partie ist pausiert.
table-is-won = Die Partie ist schon gewonnen.
table-cannot-finish = Die Partie lässt sich noch nicht automatisch abschließen.
table-cannot-undo = Es gibt nichts rückgängig zu machen.
table-cannot-redo = Es gibt nichts zu wiederholen.
table-off-the-solution = Die Partie folgt gerade keiner Lösung.
deal-number-out-of-range =
    { $hasNegatives ->
        [true] Eine Partienummer ist eine ganze Zahl von 1 bis { $most } oder -1 oder -2.
       *[false] Eine Partienummer ist eine ganze Zahl von 1 bis { $most }.
    }
save-cursor-past-end = Die Position im Zugverlauf liegt hinter dem letzten Zug.
set-aside-game-gone = Diese Partie ist nicht mehr zurückgelegt.
challenge-not-yet = Die Aufgabe für den { $date } lässt sich erst an diesem Tag spielen.
challenge-before-first = Die Tagesaufgaben beginnen am { $date }.
record-not-found = Diese Partie ist nicht gespeichert.
record-moves-not-kept = Die Züge dieser Partie wurden nicht aufbewahrt.
record-moves-misfit = Die Züge dieser Partie passen nicht zu ihrer Verteilung.
record-moves-do-not-win = Die Züge dieser Partie führen nicht zu ihrem Sieg.
code-too-much-text = Das ist zu viel Text. Füge nur den Partiecode ein.
code-unknown-game = Das Spiel in diesem Code ist falsch geschrieben oder gehört zu einer neueren Version von Baize.
code-not-found = Darin steht kein Partiecode. Ein Code sieht so aus: { $example }.
code-number-out-of-range = Die Nummer in diesem Code liegt nicht zwischen 1 und { $most }.
code-cut-short = Dieser Code ist unvollständig: Auf die Nummer müssen zwei Buchstaben folgen.
code-mistyped = Dieser Code enthält einen Tippfehler: Die letzten beiden Buchstaben passen nicht zum Rest.
code-unknown-house-rules = Die Hausregeln „{ $rules }“ gibt es nicht.
