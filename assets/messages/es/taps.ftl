tap-no-card = Esa carta no está en la mesa.
tap-nowhere = { CAPITALISE(FORM($card, article: "definite")) } no tiene adónde ir.
tap-no-neighbour =
    { $suits ->
        [color] Una carta va a una base que muestre otra de su color y de valor contiguo.
        [suit] Una carta va a una base que muestre otra de su palo y de valor contiguo.
        [alternate] Una carta va a una base que muestre otra del color contrario y de valor contiguo.
        [other-suit] Una carta va a una base que muestre otra de distinto palo y de valor contiguo.
       *[any] Una carta va a una base que muestre otra de valor contiguo.
    }
