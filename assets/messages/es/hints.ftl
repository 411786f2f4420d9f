hint-wins = Gana la partida

hint-shuffles = Baraja el resto y da otra oportunidad
hint-redeals-to-free = Vuelve a repartir para llegar a liberar { hint-card }
hint-redeals = Deja otras cartas encima
hint-closes-up = Cierra los huecos
hint-closes-up-and-deals = Cierra los huecos y reparte más cartas
hint-deals-first = Repartir antes no cuesta nada y deja ver más
hint-turns-to-foundation = Saca otra carta sobre la que jugar
hint-shows-next = Muestra la siguiente carta
hint-gathers = Recoge las cartas para otra pasada
hint-deals = Reparte más cartas
hint-starts-pass = Empieza otra pasada
hint-draws-on = Avanza en el mazo
hint-draws-new = Muestra otra carta que jugar
hint-looks-first = Mira antes el resto del mazo
hint-seeks = Roba hasta que salga una carta jugable
hint-draws-to = Roba hasta { hint-card-and-use }
hint-goes-round-to = Roba, con otra pasada, hasta { hint-card-and-use }

## Parts of the others.

hint-card = { FORM($card, article: "definite") }
hint-other = { FORM($other, article: "definite") }
hint-card-and-use =
    { $use ->
        [pair] { hint-card }, que forma pareja
        [home] { hint-card }, que puede subir
        [build] { hint-card }, que va sobre { hint-other }
        [space] { hint-card }, para una columna vacía
       *[unsaid] { hint-card }
    }
hint-turning-up =
    { $later ->
        [true] Ayuda a destapar
       *[false] Destapa
    }

## Gains.

hint-turns-up =
    { $count ->
        [one] { hint-turning-up } una carta
       *[other] { hint-turning-up } { $count } cartas
    }
hint-turns-up-under = { hint-turning-up } la carta que hay bajo { hint-card }
hint-turns-up-in-pile = { hint-turning-up } una carta { FORM($pile, article: "de") }
hint-clears-run =
    { $later ->
        [true] Ayuda a retirar una escalera completa
       *[false] Retira una escalera completa
    }
hint-empties =
    { $later ->
        [true] Ayuda a vaciar una columna
       *[false] Vacía una columna
    }
hint-sends-home =
    { $later ->
        [true] Ayuda a subir { hint-card }
       *[false] Sube { hint-card } sin riesgo
    }
hint-starts-foundation = Empieza una base con { hint-card }

hint-frees = Libera { hint-card }
hint-frees-for-home = Libera { hint-card } para que suba
hint-makes-place = Hace sitio para { hint-card }
hint-makes-place-to-turn-up = Hace sitio para { hint-card }, y así destapar una carta
hint-lets-follow-home = Permite subir después { hint-card }

hint-takes-home = Sube { hint-card } a la base
hint-frees-cell = Libera una celda
hint-lengthens-run = Alarga una escalera
hint-joins-suit = Une una escalera de { $suit }
hint-out-of-reserve = Saca { hint-card } de la reserva
hint-parks = Deja { hint-card } donde menos estorba
hint-into-play = Pone en juego { hint-card }
hint-fills-column = Ocupa la columna vacía para poder repartir
hint-fills-pile = Ocupa { FORM($pile, article: "definite") } para poder repartir
hint-uncovers = Despeja { hint-card }
hint-moves-aside = Aparta { hint-card }
hint-improves = Lleva a una posición mejor
hint-builds-on = Apila sobre { hint-card }

hint-clears = Retira { hint-card }
hint-clears-pair = Retira { hint-card } y { hint-other }
hint-clears-set = Retira { count-cards } a la vez
hint-gathers-rank = Junta dos cartas del mismo valor
hint-scores-line =
    { $line ->
        [row] Suma { $points } en su fila
       *[column] Suma { $points } en su columna
    }
hint-improves-line =
    { $line ->
        [row] Mejora las opciones de su fila
       *[column] Mejora las opciones de su columna
    }
hint-spoils-least = Es lo que menos opciones estropea
hint-new-hand = Esta mano ya no da más de sí
hint-tries-post = Tantea un puesto oculto y revela su fuerza
hint-breaches = Abre paso en la muralla
hint-takes-post = Toma un puesto camino del trono
hint-lets-follow = Permite jugar después { hint-card }
hint-lets-more-follow =
    { $count ->
        [one] Permite jugar { $count } carta más
       *[other] Permite jugar { $count } cartas más
    }
hint-to-hour = Lleva { hint-card } a su sitio
hint-folds = Deja una pila menos
hint-into-row = Coloca definitivamente { hint-card } en su fila
hint-opens-gap = Abre un hueco para { hint-card }
hint-starts-row = Empieza una fila con { hint-card }
hint-puts-after = Pone { hint-card } tras { hint-other }

hint-subject = { CAPITALISE(FORM($card, article: "definite")) }
hint-waits-for-look = { hint-subject } puede esperar: el mazo volverá a pasar, y conocerlo revela qué jugadas convienen.
hint-waits-for-draw = { hint-subject } puede esperar: aún podrá jugarse después de robar, y habrás visto una carta más.
hint-waits-to-hold = { hint-subject } podría subir, pero hace falta para colocar { hint-other }.
hint-waits-as-base = { hint-subject } podría subir, pero aún puede hacer falta para apilar.
hint-waits-for-rival = { hint-subject } podría moverse, pero { hint-other } aprovecha mejor ese sitio.
hint-waits = { hint-subject } podría jugarse ya, pero a la larga conviene esperar.

hint-is-stale = Las cartas se han movido desde esa pista.
