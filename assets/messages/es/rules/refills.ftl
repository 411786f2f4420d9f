# With its preposition, which contracts with the article.
refill-source =
    { $source ->
        [right] de la pila de su derecha
        [reserve] de la reserva
        [tallest-reserve] de la pila más alta de la reserva
        [hand] de tu mano
        [waste] del descarte
       *[stock] del mazo
    }
refill-sources = { $first } o, si no, { $rest }
refill-subject =
    { $place ->
        [reserve] Su lugar
       *[tableau] Una pila vacía
    }
refill-rule = { refill-subject } se rellena al instante con una carta { $sources }.
refill-rule-with-cards = { refill-subject } se rellena al instante con { count-cards } { $sources }.
refill-from-right = { refill-subject } recibe al instante la escalera superior de la pila de su derecha, que a su vez puede quedar vacía.
refill-tie = En caso de empate, se toma la de la izquierda.
refill-draws-packet = Para ello se roba del mazo como de costumbre, y se toma la última carta que sale.
refill-skims-aces = Si entre ellas hay un as, sube directamente a una base y otra carta ocupa su lugar.
refill-until-placing = Esto deja de ocurrir en cuanto pones tú una carta en el tablero.

refill-detail = relleno automático
refill-trait = los huecos se rellenan con cartas { $sources }
refill-none-trait = los huecos no se rellenan solos

refusal-stock-refills-only = El mazo solo rellena huecos, y lo hace por sí mismo.
