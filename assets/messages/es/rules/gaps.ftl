gaps-goal = Ordena un palo en cada fila, de izquierda a derecha, { FORM($rank, article: "de") } al rey.
gaps-rule = Un hueco admite la carta del mismo palo que sigue a la de su izquierda: tras el cinco de tréboles va el seis de tréboles. Esa carta puede venir de cualquier sitio, y deja un nuevo hueco.
gaps-skipping-rule = Un hueco admite cualquier carta más alta del palo de la que tiene a su izquierda: tras el cinco de tréboles va cualquier trébol del seis al rey. Esa carta puede venir de cualquier sitio, y deja un nuevo hueco.
gaps-row-start = Un hueco al principio de una fila admite { FORM($rank, article: "indefinite") } de cualquier palo. Tras un rey, o tras otro hueco, no va nada.

gaps-gist = mueve cartas a los huecos y ordena los palos
gaps-skipping-detail = con saltos de valor
gaps-skipping-trait = un hueco admite cualquier carta más alta del palo
gaps-next-trait = un hueco solo admite la carta siguiente
place-or-higher = { $rank }–K
gaps-row-start-trait = las filas empiezan con { FORM($rank, form: "plural") }

goal-rows-trait = se gana al ordenar las filas
score-rows = cada carta que ordenes desde el principio de su fila
dealing-aces-out = Después se sacan los ases, que dejan huecos.
dealing-aces-to-first-column = La primera columna se deja vacía; luego pasan a ella los ases, que dejan huecos donde estaban.
dealing-aces-in-first-column = Los ases ocupan la primera columna, y la segunda se deja vacía para formar los huecos.
dealing-first-column-empty = La primera columna se deja vacía para formar los huecos.
dealing-first-column-empty-trait = los huecos empiezan en la primera columna
dealing-aces-out-trait = los huecos se forman al sacar los ases
dealing-aces-to-first-column-trait = los ases pasan a la primera columna y dejan los huecos
dealing-aces-in-first-column-trait = los huecos empiezan junto a los ases
redeal-gaps = Las cartas ordenadas desde el principio de su fila no se mueven. Las demás se barajan y se reparten, dejando un hueco justo tras la parte ordenada de cada fila.
redeal-scattered-gaps = Las cartas ordenadas desde el principio de su fila no se mueven. Las demás se barajan y se reparten, y los huecos caen al azar.
redeal-gaps-trait = { redeal-detail } con un hueco tras cada parte ordenada
redeal-scattered-gaps-trait = { redeal-detail } con huecos al azar

refusal-not-a-gap = Las cartas solo se mueven a los huecos.
refusal-row-misfit = Una fila solo puede empezar con { $wanted }.
refusal-gap-misfit = Ese hueco solo admite { $wanted }.
refusal-after-gap = Tras un hueco no puede ir nada.
refusal-after-king = Tras un rey no puede ir nada.
refusal-gap-takes-higher = Ese hueco solo admite una carta de su palo más alta que { FORM($card, article: "definite") }.

loop-goal = Ordena cada palo del as a la reina, sin huecos en medio. Un palo puede continuar de una fila a la siguiente.
loop-set-up = Las filas se leen como renglones y forman un circuito: a la última casilla le sigue la primera.
dealing-kings-out = La baraja se reparte en las primeras casillas y se sacan los reyes, que dejan huecos.
loop-rule = Un hueco admite la carta del mismo palo que sigue a la de su izquierda, o la que precede a la de su derecha. Esa carta puede venir de cualquier sitio, y deja un nuevo hueco.
loop-after-queen = Un hueco tras una reina admite un as de cualquier palo.
loop-gist = enlaza los palos ocupando huecos por uno u otro lado
loop-trait = en un hueco cuentan sus dos vecinas
place-either = { $rank } o { $other }
goal-loop-trait = se gana al enlazar los palos
dealing-kings-out-trait = los huecos se forman al sacar los reyes
score-loop = cada carta que pongas junto a la anterior de su palo
hint-loop-joins = Pone { hint-card } junto { FORM($other, article: "a") }
refusal-loop-misfit = Ese hueco solo admite { LIST($wanted, type: "disjunction") }.
refusal-loop-dead-gap = Nada encaja en ese hueco hasta que cambie una carta vecina.
