standard-rule = Sumas { $earnings }.
standard-rule-with-costs = Sumas { $earnings }. Pierdes { $costs }, pero la puntuación no baja de cero.
standard-home = { score-earned } por cada carta que subas a una base
standard-from-waste = { $points } por cada una que pases del descarte al tablero
standard-turned = { $points } por cada carta del tablero que destapes
standard-take-back = { $points } por sacar una carta de una base
standard-recycle =
    { $free ->
        [0] { $points } cada vez que el descarte vuelve al mazo
        [1] { $points } cada vez que el descarte vuelve al mazo, salvo la primera
       *[other] { $points } cada vez que el descarte vuelve al mazo, salvo las { SPELL($free) } primeras
    }
standard-clock = Con la puntuación por tiempo, que puedes activar en Ajustes, cada { $seconds } segundos cuestan { $cost } puntos, y una victoria que lleve más de { $bonusAfter } segundos suma { $bonus } dividido entre los segundos empleados.

countdown-rule =
    { $deals ->
        [true] Empiezas con { $start } puntos, y cada escalera completa suma { $perRun }. Cada jugada cuesta 1, pero repartir es gratis. Deshacer cuesta 1 más y no devuelve el punto de la jugada.
       *[false] Empiezas con { $start } puntos, y cada escalera completa suma { $perRun }. Cada jugada cuesta 1. Deshacer cuesta 1 más y no devuelve el punto de la jugada.
    }
peaks-rule = Las cartas jugadas una tras otra forman una cadena: la primera vale { $first }; la segunda, { $second }; la tercera, { $third }, y así sucesivamente. Usar el mazo es gratis, pero corta la cadena. El primer pico que despejes suma { $firstPeak }; el segundo, { $secondPeak }, y el último, { $lastPeak }.
rows-rule = Sumas { score-earned } por cada pareja o carta suelta que retires. Cada fila que despejes suma más, de abajo arriba: { $rows }.
strokes-rule = Se puntúa en golpes, y cuantos menos, mejor. Cada carta que quede en el tablero es un golpe. Si lo vacías, cada carta que quede en el mazo resta uno, y el resultado baja de cero.
loot-rule = Una carta jugada del tablero puntúa según su valor: { LIST($values) }. El comodín no puntúa.
loot-value = { $points } por { LIST($ranks, type: "disjunction") }
mine-rule = Cada carta de la base suma su valor, desde 1 el as hasta 13 el rey. Cada palo completo en el tablero suma { $perSuit }.
