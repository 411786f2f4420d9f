last-row-middle =
    { $cards ->
        [1] A última carta vai para a pilha { $first }.
       *[other] As últimas { count-cards } vão para as pilhas { $first } a { $last }.
    }
last-row-places =
    { $cards ->
        [1] a última carta em um lugar próprio, onde ela fica
       *[other] as últimas { count-cards } em lugares próprios, onde cada uma fica
    }
last-row-aside =
    { $isAtOnce ->
        [true] A última distribuição completa também põe
       *[false] A distribuição final põe
    } { last-row-places } livre.
last-row-trait =
    as últimas cartas { $isAside ->
        [true] ganham lugares próprios
       *[false] vão para as pilhas do meio
    }
last-row-plain-trait = última distribuição comum
