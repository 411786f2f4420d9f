good-play-about = Bien jugado, sale un { $percent } %
good-play-band =
    { $band ->
        [nearly-always] Bien jugado, sale casi siempre
        [usually] Bien jugado, suele salir
       *[even] Bien jugado, sale 1 de cada 2
        [seldom] Bien jugado, sale poco
        [rarely] Bien jugado, rara vez sale
    }
good-play-length = { $moves } jugadas
good-play-decider =
    { $decider ->
        [skill] Más destreza
       *[both] Destreza y azar
        [luck] Más azar
    }

good-play-heading =
    { $hasHouseRules ->
        [true] Qué esperar, sin reglas de la casa
       *[false] Qué esperar
    }
good-play-account =
    { $deals ->
        [one] Según un reparto, jugado sin deshacer y sin ver las cartas ocultas: es probable que la proporción real esté entre el { $least } % y el { $most } %.
       *[other] Según { $deals } repartos, jugados sin deshacer y sin ver las cartas ocultas: es probable que la proporción real esté entre el { $least } % y el { $most } %.
    }
