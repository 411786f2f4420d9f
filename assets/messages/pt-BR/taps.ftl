tap-no-card = Essa carta não está na mesa.
tap-nowhere = { CAPITALISE(FORM($card, article: "definite")) } não tem para onde ir.
tap-no-neighbour =
    A carta vai para uma fundação cuja carta do topo { $suits ->
        [color] seja da mesma cor e esteja
        [suit] seja do mesmo naipe e esteja
        [alternate] seja da outra cor e esteja
        [other-suit] seja de outro naipe e esteja
       *[any] esteja
    } um valor acima ou abaixo.
