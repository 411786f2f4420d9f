win-share-unknown = No se sabe cuántos son ganables
win-share-few-tried = El solucionador ganó { $won } de { $deals }
win-share-nearly-all = Casi todos ganables
win-share-very-few = Muy pocos ganables
win-share-about = Cerca del { $percent } % ganables
win-share-up-to = Hasta un { $most } % ganables
win-share-at-least = Al menos un { $least } % ganables
win-share-between = { $least }–{ $most } % ganables

win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
win-share-counts =
    { $rest ->
       *[neither] De { $deals } repartos, el solucionador { win-share-won }.
        [lost] De { $deals } repartos, el solucionador { win-share-won } y { win-share-lost }.
        [undecided] De { $deals } repartos, el solucionador { win-share-won } y dejó { $undecided } sin decidir.
        [both] De { $deals } repartos, el solucionador { win-share-won }, { win-share-lost } y dejó { $undecided } sin decidir.
    }
win-share-won =
    { $won ->
        [0] no ganó ninguno
       *[other] ganó { $won }
    }
win-share-lost =
    { $lost ->
        [one] demostró que { $lost } no tiene solución
       *[other] demostró que { $lost } no tienen solución
    }
win-share-range = Es muy probable que la proporción real esté entre el { $least } % y el { $most } %.
win-share-caution =
    { $hasChoices ->
       *[true] El solucionador ve todas las cartas y puede deshacer jugadas, así que lo normal es ganar menos.
        [false] Solo decide el reparto, así que lo normal es ganar otros tantos.
    }
