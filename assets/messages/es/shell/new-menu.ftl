new-menu = Variante y dificultad
new-menu-variant = Variante
new-menu-difficulty = Dificultad
new-menu-next-deal =
    { $wish ->
       *[random] «Nuevo» repartirá al azar.
        [winnable] «Nuevo» dará un reparto ganable.
        [easy] «Nuevo» dará un reparto fácil.
        [medium] «Nuevo» dará un reparto de nivel medio.
        [hard] «Nuevo» dará un reparto difícil.
    }
new-menu-looking = Buscando un reparto así…
new-menu-still-looking = Aún no hay un reparto así. La búsqueda sigue: prueba «Nuevo» dentro de un rato.

sibling-draw = Roba { $count }
sibling-suits =
    { $count ->
        [one] { $count } palo
       *[other] { $count } palos
    }
sibling-cells = { $count } celdas
sibling-vegas = Vegas
sibling-classic = Clásico
sibling-relaxed = Relajado
siblings-draw = Roba
siblings-suits = Palos
siblings-cells = Celdas
