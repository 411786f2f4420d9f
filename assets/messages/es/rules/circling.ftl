goal-clear-stock-and-waste = Lleva todas las cartas al tablero, hasta vaciar el mazo y el descarte.
goal-clear-stock-and-waste-trait = se gana al vaciar el mazo y el descarte
score-clear-stock-and-waste = cada carta que haya ganado el tablero
stock-to-circling-trait = las pilas vuelven bajo el mazo
circling-fills = Si hay pilas vacías, al usar el mazo se rellenan desde la izquierda: primero con la carta del descarte y luego con las del mazo.
circling-turns = Si no, pasa una carta al descarte, cuando está vacío. Esa carta se puede apilar en el tablero.
circling-gathers = Si tampoco, las pilas van bajo el mazo, sin barajar, para salir de derecha a izquierda, cada una desde su carta del fondo. La carta del descarte empieza la primera pila, y las del mazo, las demás.
circling-gist = forma escaleras que crecen con cada vuelta por el mazo

hint-circles =
    { $step ->
        [fill] Rellena las pilas vacías
        [turn] Pasa una carta al descarte
       *[gather] Pone las pilas bajo el mazo y reparte de nuevo
    }
