goal-points = Llena el cuadro de modo que sus filas y columnas sumen al menos { $points } puntos.
goal-points-trait = se gana por puntos
score-points = cada mano
stock-to-squares-trait = cada carta sale sola
shape-empty-square = un cuadro vacío de { SPELL($size) } filas y { SPELL($size) } columnas
squares-rule = El mazo muestra { count-cards }, de una en una. Pon cada una en cualquier casilla vacía del cuadro, de donde ya no se moverá.
squares-poker-table = Cada fila y cada columna puntúa por su mejor mano de póquer, en cualquier orden: pareja, { $pair }; doble pareja, { $twoPairs }; trío, { $three }; escalera, { $straight }; color, { $flush }; full, { $fullHouse }; póquer, { $four }; escalera de color, { $straightFlush }, y escalera real, { $royalFlush }.
squares-poker-notes = Una escalera son cinco valores consecutivos, con el as arriba o abajo, pero nunca entre el rey y el dos. Color son cinco cartas del mismo palo; full, un trío y una pareja, y escalera real, del diez al as del mismo palo. Las líneas incompletas cuentan tal como están.
squares-starter = Con el cuadro lleno se destapa una carta más: la muestra. Es la quinta carta de cada fila y de cada columna. Si la muestra es una jota, suma 2, una sola vez.
squares-cribbage-table = Cada fila y cada columna puntúa como una mano de cribbage: 2 por cada grupo de cartas que sume 15 (el as vale 1 y las figuras, 10); 2 por cada pareja; 1 por carta en cada escalera distinta de la mayor longitud, si es de tres o más, con el as abajo; 4 si sus cuatro cartas son del mismo palo, o 5 si la muestra también lo es; y 1 por la jota del palo de la muestra.
squares-gist =
    { $game ->
        [poker] forma manos de póquer en filas y columnas con 25 cartas
       *[cribbage] forma manos de cribbage en filas y columnas con 16 cartas
    }
squares-trait =
    { $game ->
        [poker] manos de póquer, a { $points } puntos
       *[cribbage] manos de cribbage, a { $points } puntos
    }
prompt-squares = Elige una casilla para cada carta. Ganas con { $points } puntos.

tally-poker =
    { $hand ->
        [two-pairs] Doble pareja
        [three] Trío
        [straight] Escalera
        [flush] Color
        [full-house] Full
        [four] Póquer
        [straight-flush] Escalera color
        [royal-flush] Escalera real
       *[pair] Pareja
    }
tally-cribbage =
    { $kind ->
        [fifteens] Quinces { $points }
        [pairs] Parejas { $points }
        [runs] Escaleras { $points }
        [flush] Color { $points }
       *[nob] Jota { $points }
    }
tally-points = { score-earned }
tally-starter =
    { $points ->
        [0] Muestra
       *[other] Muestra +{ $points }
    }
tally-spoken = { $line } tiene { LIST($hands) }: { $worth }
line-row = la fila { $number }
line-column = la columna { $number }

refusal-placed-for-good = Una carta colocada ya no se mueve.
refusal-place-is-taken = Esa casilla está ocupada.
refusal-choose-a-place = Elige una casilla vacía para esta carta.
refusal-starter-is-shared = La muestra es común a todas las filas y columnas.
refusal-square-is-full = El cuadro está lleno.
