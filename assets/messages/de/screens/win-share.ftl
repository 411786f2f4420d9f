win-share-unknown = Lösbarer Anteil unbekannt
win-share-few-tried = Löser gewann { $won } von { $deals }
win-share-nearly-all = Fast alle lösbar
win-share-very-few = Sehr wenige lösbar
win-share-about = Etwa { $percent } % lösbar
win-share-up-to = Bis zu { $most } % lösbar
win-share-at-least = Mindestens { $least } % lösbar
win-share-between = { $least }–{ $most } % lösbar
win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
win-share-counts =
    Von { $deals } Partien hat der Löser { win-share-won } gewonnen{ $rest ->
       *[neither] .
        [lost] { " " }und { $lost } als unlösbar nachgewiesen.
        [undecided] { " " }und { $undecided } nicht entscheiden können.
        [both] , { $lost } als unlösbar nachgewiesen und { $undecided } nicht entscheiden können.
    }
win-share-won =
    { $won ->
        [0] keine
       *[other] { $won }
    }
win-share-range = Der wahre Anteil liegt sehr wahrscheinlich zwischen { $least } % und { $most } %.
win-share-caution =
    { $hasChoices ->
       *[true] Der Löser sieht alle Karten und kann Züge zurücknehmen. Rechne also mit weniger Siegen.
        [false] Allein die Verteilung entscheidet. Rechne also mit ebenso vielen Siegen.
    }
