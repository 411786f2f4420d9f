wider-equal-rank-rule = En el tablero, una carta va sobre la inmediatamente superior de su palo, o sobre cualquiera de su mismo valor: el ocho de picas va sobre el nueve de picas o sobre otro ocho.
wider-equal-rank-groups = Varias cartas se mueven juntas si son todas del mismo valor o si forman una escalera del mismo palo, pero no si mezclan ambas cosas.
wider-equal-rank-gist = apila hacia abajo por palo, o por valor
wider-lower-rule = En el tablero, una carta va sobre cualquiera más alta de su palo: el cuatro de picas va sobre el cinco, el nueve o el rey de picas.
wider-lower-groups = La carta superior de una pila siempre se puede mover. Varias cartas solo se mueven juntas si forman una escalera del mismo palo, sin saltarse ningún valor.
wider-lower-gist = apila sobre cualquier carta más alta del palo

refusal-not-next-or-equal = Una carta va sobre la inmediatamente superior de su palo, o sobre otra de su valor.
refusal-not-lower = Una carta solo va sobre otra más alta de su palo.

jokers-set-up =
    { $count ->
        [1] Se añade un comodín.
       *[other] Se añaden { SPELL($count) } comodines.
    }
jokers-rule = Un comodín va sobre cualquier carta, y cualquier carta va sobre un comodín.
jokers-detail = con comodines
jokers-trait =
    { $count ->
        [1] un comodín
       *[other] { SPELL($count) } comodines
    }
jokers-none-trait = sin comodines
