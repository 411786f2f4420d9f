closing-up-when =
    { $atOnce ->
        [true] Nach jedem Zug
       *[false] Bei jedem Klick auf den Talon
    }
closing-up-rule =
    { $closes ->
        [upwards] { closing-up-when } rutscht jede Karte in ihrer Spalte so weit wie möglich nach oben, und neue Karten füllen die Lücken in Leserichtung. Die Karten rutschen auch noch, wenn der Talon leer ist.
        [last] { closing-up-when } füllen neue Karten die Lücken an Ort und Stelle, in Leserichtung. Ist der Talon leer, rücken die Karten stattdessen nach links oben auf.
       *[first] { closing-up-when } rücken die Karten in Leserichtung nach links oben auf, und neue füllen das Ende des Rasters, solange der Talon reicht.
    }
closing-up-trait =
    { $closes ->
        [upwards] Karten rutschen in ihrer Spalte nach oben
        [last] Lücken werden an Ort und Stelle gefüllt
       *[first] Lücken schließen sich sofort
    }
