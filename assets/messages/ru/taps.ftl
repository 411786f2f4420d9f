tap-no-card = Этой карты нет на столе.
tap-nowhere = { CAPITALISE(FORM($card, case: "acc")) } некуда положить.
tap-no-neighbour =
    Карта идёт в дом, если сверху там карта на ранг старше или младше{ $suits ->
        [color] { " " }и того же цвета.
        [suit] { " " }и той же масти.
        [alternate] { " " }и другого цвета.
        [other-suit] { " " }и другой масти.
       *[any] .
    }
