course-written =
    { $suits }, en el orden { LIST($ranks, type: "unit", style: "short") }{ $isOpen ->
        [true] , a partir de su primera carta
       *[false] { "" }
    }
course-there-and-back = { $suits }, subiendo { FORM($first, article: "de") } { FORM($last, article: "a") } y bajando luego, desde { ATTRIBUTE($last, "ending") ->
        [a] otra
       *[o] otro
    } { $last }, hasta { FORM($first, article: "definite") }
foundations-order-ends =
    { $repeats ->
        [true] El orden se repite hasta que la pila tiene { count-cards }.
       *[false] Una pila completa tiene { count-cards }.
    }
foundations-order-repeats-freely = El orden se repite tantas veces como permitan las cartas.
foundations-order-detail = un orden especial

foundations-whole =
    { $foundations ->
        [1] La siguiente base
       *[other] Cada una de las otras { SPELL($foundations) }
    } solo admite, en una sola jugada, una escalera completa del tablero que vaya { $course }.

foundations-reversible = También pueden construirse todas en orden descendente: la primera carta que se añada a cualquiera de ellas decide por todas.
foundations-reversible-detail = eliges el sentido
foundations-kind-reversible = { $suits }, todas en el sentido que elijas
prompt-direction = La primera carta que añadas a una base decide si todas ascienden o descienden.
building-keeps-direction = Una carta sola admite ambos sentidos, pero una pila de dos o más debe seguir en el que lleva.
building-keeps-direction-trait = se apila { FORM($order, form: "brief") }, con un solo sentido por pila
refusal-turns-back = Una pila debe seguir en el sentido que lleva.

foundations-distinct-suits = { CAPITALISE(FORM($rank, form: "plural", article: "definite")) } con que empiezan deben ser de palos distintos.
own-suit-rule = A la base solo van cartas de { $suit }. Puede empezar con cualquiera de ellas, y luego se construye en orden ascendente.
own-suit-idle = Estas reglas no valen para las cartas de { $suit }: solo se mueven a la base, y no se apila nada sobre ellas.
own-suit-gist = desentierra las cartas de { $suit } y ordena los otros palos
own-suit-kind = solo para { $suit }
place-suit = { CAPITALISE($suit) }
refusal-suit-goes-home = Las cartas de { $suit } solo se mueven a la base.
refusal-misfit-of-other-suits = Esa carta no encaja ahí.
