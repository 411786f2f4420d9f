buried-draws-rule = { CAPITALISE($often) } за партию можно в любой момент вытянуть карту из глубины стопки и сразу положить её в дом или на другую стопку. Порядок остальных карт не меняется. Для этого карту нужно перетащить: щелчок такую возможность не тратит.
buried-draws-often = { count-times }
buried-draws-detail =
    { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    } из глубины
buried-draws-none-trait = карты из глубины не вытягиваются
prompt-buried-draws =
    Из глубины можно вытянуть ещё { SPELL($count, gender: "feminine", case: "acc") } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
hint-draws-buried = Вытягивает из глубины { FORM($card, case: "acc") }
refusal-no-buried-draws = В этом пасьянсе нельзя вытягивать карты из глубины.
refusal-no-buried-draws-left = Вытягивать карты из глубины больше нельзя.
refusal-not-buried = Там нет накрытой карты поля.
refusal-buried-draw-target = Карту из глубины нужно положить в дом или на другую стопку.
refusal-buried-draw-misfit = Карту из глубины можно вытянуть только туда, куда она подходит.
