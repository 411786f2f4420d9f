cells-free =
    { $count ->
        [one] { SPELL($count) } celda libre
       *[other] { SPELL($count) } celdas libres
    }
cells-counted =
    { $count ->
        [1] una celda
       *[other] { SPELL($count) } celdas
    }
cells-for-cards =
    { $capacity ->
        [unlimited] { cells-counted } sin límite de cartas
       *[other] { cells-counted } para un máximo de { SPELL($capacity) } cartas
    }
cells-for-rank =
    { $capacity ->
        [1] { cells-counted } para { FORM($rank, article: "indefinite") }
        [unlimited] { cells-counted } para cualquier cantidad de { FORM($rank, form: "plural") }
       *[other] { cells-counted } para un máximo de { SPELL($capacity) } { FORM($rank, form: "plural") }
    }

cells-start-empty =
    { $count ->
        [1] Hay { $cells }, vacía al principio.
       *[other] Hay { $cells }, vacías al principio.
    }
cells-start-with-cards =
    { $count ->
        [1] Hay { $cells }, que empieza con { count-cards }.
       *[other] Hay { $cells }, que empiezan con { count-cards } en total.
    }
cells-start-full = Hay { $cells }, cada una con una carta al principio.
cells-start-part-full = Hay { $cells }, { SPELL($cards) } de ellas con una carta al principio.
cells-free-rule = Una celda libre guarda una carta cualquiera hasta que la juegues.
cells-stack-rule = Las cartas entran y salen de una celda de una en una, y solo se puede jugar la superior.

cells-detail = { cells-counted }
cells-dealt-trait = { $cells }, con { count-cards } al empezar
cells-none-trait = sin celdas

refusal-cell-full = Esa celda está llena.
refusal-wrong-cell-rank = Ahí solo puede ir { FORM($rank, article: "indefinite") }.

place-pocket = Bolsillo
pocket-set-up = Hay una celda, el bolsillo, vacía al principio.
pocket-rule = Si el bolsillo está vacío, puedes guardar en él una carta o una escalera. De ahí puede ir al tablero, entera o solo su parte superior, y la carta de encima puede subir a una base. En el bolsillo no se apila.
pocket-detail = un bolsillo
pocket-trait = un bolsillo para una carta o una escalera
refusal-pocket-in-use = El bolsillo debe estar vacío para admitir algo más.
