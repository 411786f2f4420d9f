goal-throne = Atraviesa la muralla y los puestos que hay detrás, y toma el trono.
goal-throne-trait = se gana al tomar el trono
score-throne = cada objetivo tomado
stock-to-attackers-trait = el mazo reparte manos de tres
shape-wall = una muralla ante siete puestos y un trono
wall-set-up = Arriba está el trono, formado por los dos reyes de picas. Debajo hay tres puestos altos de dos cartas, boca arriba, y cuatro puestos bajos de tres, boca abajo. Delante se alza la muralla: seis filas de cartas sueltas, de ocho y de siete alternativamente, dispuestas como ladrillos.
wall-stock-set-up = Las otras 39 cartas forman el mazo, boca abajo. Las tres primeras se reparten de inmediato y son tu mano.
wall-attacks = Ataca un objetivo expuesto con una, dos o tres cartas de tu mano: elígelas y luego elige el objetivo. Si suman más que su fuerza, se retiran junto con él. El as vale 1; la jota, 11; la reina, 12, y el rey, 13. Cada objetivo expuesto muestra su fuerza, y si lo eliges sin más, se ataca con lo mínimo que baste.
wall-bricks = Una carta de la muralla está expuesta si está en la fila inferior, o si toca una casilla vacía de su fila o de la de abajo. Su fuerza es su valor más el de las cartas de la muralla que aún la tocan en la fila de arriba. En los extremos de la tercera y la quinta fila se suma además la carta del extremo que está dos filas más arriba.
wall-posts = Un puesto bajo queda expuesto cuando cae una de las dos cartas de la muralla que tiene justo debajo, o un puesto bajo vecino. Un puesto alto queda expuesto cuando cae uno de los dos puestos bajos que tiene justo debajo, o un puesto alto vecino. El trono queda expuesto cuando caen los tres puestos altos. La fuerza de un puesto o del trono es la suma de sus cartas.
wall-hidden-posts = Puedes atacar un puesto boca abajo con cualquier carta, y si lo eliges sin más, se usa toda tu mano. Si el ataque falla, las cartas se pierden igualmente y el puesto se destapa.
wall-stock = Al usar el mazo se desecha lo que quede de tu mano y se reparten otras tres cartas. Lo mismo ocurre en cuanto se agota la mano. El mazo solo se pasa una vez.
wall-score = Sumas la fuerza de cada objetivo que tomes.
wall-gist = ataca una muralla con manos de tres cartas hasta llegar al trono

tally-strength =
    { $strength ->
        [hidden] ?
       *[other] { $strength }
    }
tally-strength-spoken =
    { $strength ->
        [hidden] objetivo expuesto, fuerza desconocida
       *[other] objetivo expuesto, fuerza { $strength }
    }

refusal-not-an-attack = Ataca un objetivo con cartas de tu mano.
refusal-target-is-shielded = Ese objetivo aún no está expuesto.
refusal-too-weak = El ataque debe sumar más de { $strength }.
