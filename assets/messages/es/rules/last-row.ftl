last-row-middle =
    { $cards ->
        [one] La última carta va a la pila { $first }.
       *[other] Las últimas { count-cards } van a las pilas { $first } a { $last }.
    }
last-row-places =
    { $cards ->
        [one] la última carta en una casilla aparte, donde queda libre
       *[other] las últimas { count-cards } en casillas aparte, donde quedan libres
    }
last-row-aside =
    { $isAtOnce ->
        [true] El último reparto completo deja además { last-row-places }.
       *[false] El reparto final deja { last-row-places }.
    }
last-row-trait =
    { $isAside ->
        [true] las últimas cartas van a casillas aparte
       *[false] las últimas cartas van a las pilas centrales
    }
last-row-plain-trait = sin reparto final especial
