caption-count = { NUMBER($count) }
caption-cards =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    }
caption-deals =
    { $count } { $count ->
        [1] rodada
       *[other] rodadas
    }
caption-passes =
    +{ $count } { $count ->
        [1] passada
       *[other] passadas
    }
caption-last-pass = Última vez
caption-next = Próx.: { $rank }
caption-next-either = Próx.: { $rank } ou { $other }
caption-next-any = Qualquer
caption-tucked = { $label }: { $count } de 4
caption-redeal = Redistribuir
caption-redeals =
    { $count ->
        [0] Esgotado
        [1] Mais { $count } vez
       *[other] Mais { $count } vezes
    }
