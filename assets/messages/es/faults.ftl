fault-needs = «{ $field }» requiere { LIST($others, type: "disjunction") }.
fault-excludes = «{ $field }» no es compatible con { $other }.
fault-at-most = «{ $field }» puede ser como máximo { $most }.
fault-repeats = «{ $field }» nombra { $value } dos veces.
fault-too-few-cards = «{ $field }» pide cartas que la baraja no tiene.
fault-hidden-top = «{ $field }» reparte boca abajo una carta libre que nada llegaría a destapar.
fault-face-down = «{ $field }» debe repartirse boca arriba para usarse con { $other }.
fault-face-up = «{ $field }» debe tener dos cartas o más, todas boca abajo, para usarse con { $other }.
fault-no-short-row = «{ $field }» requiere un mazo que reparta filas completas y luego una incompleta.
fault-empty-places = «{ $field }» debe enumerar { $count } casillas vacías.
fault-king-piles = «{ $field }» debe enumerar { $count } pilas, una por rey, y repartir una sola carta, a la primera.
fault-empty-place = «{ $field }» debe repartir una carta a cada casilla de esta figura.
fault-line = «{ $field }» debe repartir cartas sueltas boca arriba al principio de la hilera, y nada después.
fault-places =
    { $count ->
        [one] «{ $field }» debe enumerar la única casilla de la figura.
       *[other] «{ $field }» debe enumerar las { $count } casillas de la figura.
    }
fault-pile-too-long =
    { $most ->
        [one] En este juego, «{ $field }» puede repartir como máximo una carta por pila.
       *[other] En este juego, «{ $field }» puede repartir como máximo { $most } cartas por pila.
    }
fault-no-room = «{ $field }» tiene sitio para { $room } de las { $count } cartas del juego.
fault-too-many-piles = Con «{ $field }» hay { $count } pilas en total, y un juego puede tener como máximo { $most }.
fault-deals-too-many =
    { $hasStock ->
        [true] «{ $field }» reparte { $count } cartas, y de las { $cards } del juego no queda ninguna para el mazo.
       *[false] «{ $field }» reparte { $count } cartas, pero el juego solo tiene { $cards }.
    }
fault-deals-too-few = «{ $field }» reparte { $count } de las { $cards } cartas del juego, y no hay mazo para el resto.

fault-not-rules = Esto no son las reglas de un juego.
fault-unknown = «{ $field }» no es una regla que Baize conozca.
fault-missing = Falta «{ $field }».
fault-at-least = «{ $field }» debe ser como mínimo { $least }.
fault-one-of = «{ $field }» debe ser { LIST($values, type: "disjunction") }.
fault-invalid = «{ $field }» no puede tener ese valor.
