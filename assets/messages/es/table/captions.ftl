caption-count = { NUMBER($count) }
caption-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
caption-deals =
    { $count ->
        [one] { $count } reparto
       *[other] { $count } repartos
    }
caption-passes =
    { $count ->
        [one] { $count } pasada más
       *[other] { $count } pasadas más
    }
caption-last-pass = Pasada final
caption-next = Sigue: { $rank }
caption-next-either = Sigue: { $rank } o { $other }
caption-next-any = Cualquiera
caption-tucked = { $label }: { $count } de 4
caption-redeal = Repartir
caption-redeals =
    { $count ->
        [0] Sin repartos
        [one] { $count } reparto
       *[other] { $count } repartos
    }
