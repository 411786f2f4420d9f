zone-name =
    { $zone ->
        [corners] las esquinas
        [sides] los lados
        [row-ends] los extremos de las filas
        [top-row] la fila superior
        [second-row] la segunda fila
        [third-row] la tercera fila
        [bottom-row] la fila inferior
       *[waste] el descarte
    }
zone-pile =
    { $zone ->
        [corners] una pila de esquina
        [sides] una pila lateral
        [row-ends] una pila del extremo de una fila
        [top-row] una pila de la fila superior
        [second-row] una pila de la segunda fila
        [third-row] una pila de la tercera fila
       *[bottom-row] una pila de la fila inferior
    }
zone-range = las pilas { $first } a { $last } forman { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] la pila { LIST($numbers) } forma
       *[other] las pilas { LIST($numbers) } forman
    } { $zone }
zones-set-up = { CAPITALISE(LIST($zones)) }.

zone-from = { CAPITALISE($pile) } solo recibe cartas desde { $source }.
zone-sends-home = A las bases solo se sube desde { $zone }.
zone-barred = Hasta que vuelvas a repartir por primera vez, no se puede subir desde { $zone } a las bases que empiezan con { FORM($rank, form: "plural") }.
zone-refills = { CAPITALISE($pile) }, al vaciarse, se rellena al instante con una carta { $sources }.
zone-spaces = Una pila vacía que no se rellena admite cualquier carta que pueda ir a ella.
zone-opens = { CAPITALISE($pile) }, al vaciarse, admite cualquier carta. Las demás quedan vacías.

zones-climb-detail = se asciende fila a fila
zones-trait = reglas especiales para { $zones }
zones-none-trait = las mismas reglas para todas las pilas

refusal-wrong-zone = { CAPITALISE($pile) } solo recibe cartas desde { $source }.
refusal-zone-stays-empty = Solo { $pile } se puede ocupar una vez vacía.
refusal-zone-keeps = A las bases solo se sube desde { $zone }.
refusal-zone-barred = Hasta que vuelvas a repartir, no se puede subir desde { $zone } a { the-ranks }.

cells-from-waste = Una celda guarda una carta, que debe venir del descarte, hasta que la juegues.
reserve-capped-set-up = La última está cruzada sobre las demás.
reserve-capped = Las demás pilas no quedan libres hasta que desaparece la que las cruza.
reserve-fills-no-space = Una carta de la reserva no puede ocupar una pila vacía.
caption-from-waste = Del descarte

refusal-cell-from-waste = Una celda solo admite cartas del descarte.
refusal-reserve-fills-no-space = Una carta de la reserva no puede ocupar un hueco.
