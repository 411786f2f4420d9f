stretches-total-rule = Retira cualquier tramo de dos o más cartas seguidas que sumen { LIST($totals, type: "disjunction") }. El as vale 1 y las figuras, 10. Después, la hilera se cierra.
stretches-between-rule =
    { $cards ->
        [1] Retira una carta si las que tiene a ambos lados coinciden en palo o en valor. Después, la hilera se cierra.
        [2] Retira una carta, o dos seguidas, si las de ambos lados coinciden en palo o en valor. Después, la hilera se cierra.
       *[other] Retira hasta { count-cards } seguidas si las de ambos lados coinciden en palo o en valor. Después, la hilera se cierra.
    }
stretches-picking =
    { $by ->
        [between] Elige la primera y la última de las cartas que vas a retirar. Si una puede salir sola o con su vecina, elígela por segunda vez para retirarla sola.
       *[total] Elige la primera y la última carta del tramo.
    }
stretches-total-gist = retira de una hilera tramos que sumen { LIST($totals, type: "disjunction") }
stretches-between-gist = retira lo que haya entre dos cartas de igual palo o valor
stretches-royal-goal = Reúne a la reina y al rey de corazones retirando todas las cartas que los separan.

dealing-royal-ends = La reina de corazones es siempre la primera carta que se reparte, y el rey de corazones, la última.
dealing-royal-ends-trait = la reina y el rey de corazones son los extremos

refusal-no-stretches = En este juego no se retiran tramos de cartas.
refusal-stretch-of-one = Un tramo va de una carta a otra.
refusal-not-in-line = Solo se pueden retirar cartas de la hilera.
refusal-line-is-fixed = Las cartas nunca cambian de lugar en la hilera.
refusal-wrong-total = Un tramo debe tener dos o más cartas que sumen { LIST($totals, type: "disjunction") }.
refusal-stretch-too-long = Puedes retirar como máximo { count-cards } a la vez.
refusal-not-between = Las cartas de ambos lados deben coincidir en palo o en valor.
