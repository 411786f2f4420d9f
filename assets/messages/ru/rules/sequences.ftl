sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] в масть
                [alternate] красное на чёрное
                [color] в цвет
                [other-suit] не в масть
               *[any] без учёта масти
            }
       *[full]
            { $suits ->
                [suit] в масть
                [alternate] с чередованием цвета
                [color] в один цвет
                [other-suit] на любую другую масть
               *[any] без учёта масти
            }
    }
sequence-ranks =
    { $ranks ->
        [down] по убыванию
        [up] по возрастанию
        [either]
            { $form ->
                [brief] вверх или вниз
               *[full] по возрастанию или убыванию
            }
        [same] по равному рангу
       *[any] в любом порядке
    }
sequence =
    { sequence-ranks }{ $form ->
        [brief]
            { $suits ->
                [alternate] ,
               *[other] { "" }
            }
       *[full] { "" }
    } { sequence-suits }
sequence-by-steps = { sequence-ranks } с шагом { $step }, { sequence-suits }
sequence-equal-rank = по равному рангу
sequence-example =
    { $suits ->
        [suit] на { FORM($card, case: "acc") } ложится { LIST($fitting, type: "disjunction") } пик
        [alternate] на { FORM($rank, case: "acc") } чёрной масти ложится { LIST($fitting, type: "disjunction") } красной
        [color] на { FORM($rank, case: "acc") } чёрной масти ложится { LIST($fitting, type: "disjunction") } того же цвета
        [other-suit] на { FORM($card, case: "acc") } ложится { LIST($fitting, type: "disjunction") } любой масти, кроме пик
       *[any] на { FORM($rank, case: "acc") } ложится { LIST($fitting, type: "disjunction") }
    }
sequence-example-equal-rank = на девятку ложится другая девятка
sequence-wraps-both-ways = Король и туз — соседи: любого из них можно положить на другого.
sequence-does-not-wrap = Король и туз — не соседи.
sequence-wraps-down = На туза кладётся король.
sequence-wraps-up = На короля кладётся туз.
sequence-wraps-trait = король и туз — соседи
sequence-does-not-wrap-trait = король и туз — не соседи
