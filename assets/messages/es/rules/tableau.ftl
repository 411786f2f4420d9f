tableau-set-up = El tablero, la zona principal de juego, consta de { $layout }.
tableau-none = No hay tablero.
tableau-limit = Una pila del tablero nunca tiene más de { count-cards }.
tableau-turns-up = Una carta boca abajo se destapa en cuanto no tiene nada encima.

tableau-piles-detail = { count-piles }
tableau-open-detail = todo a la vista
tableau-none-trait = sin tablero
tableau-limit-trait = como máximo { count-cards } por pila
tableau-no-limit-trait = pilas sin límite

shape-grid =
    una cuadrícula de { count-rows } y { $columns ->
        [one] { SPELL($columns) } columna
       *[other] { SPELL($columns) } columnas
    }
shape-pyramid = una pirámide de { count-rows }
shape-pyramids = { SPELL($pyramids) } pirámides de { SPELL($rows) } filas
shape-inverted-pyramid = una pirámide invertida de { count-rows }
shape-peaks = tres picos sobre una fila común de diez cartas
shape-line = una hilera de { count-cards }

refusal-covered = Esa carta aún está tapada.
refusal-full =
    Una pila admite como máximo { $limit ->
        [one] una carta
       *[other] { $limit } cartas
    }.
