zone-name =
    { $case ->
        [gen]
            { $zone ->
                [corners] углов
                [sides] боковых стопок
                [row-ends] крайних стопок
                [top-row] верхнего ряда
                [second-row] второго ряда
                [third-row] третьего ряда
                [bottom-row] нижнего ряда
               *[waste] сброса
            }
       *[nom]
            { $zone ->
                [corners] углы
                [sides] боковые стороны
                [row-ends] края рядов
                [top-row] верхний ряд
                [second-row] второй ряд
                [third-row] третий ряд
                [bottom-row] нижний ряд
               *[waste] сброс
            }
    }
zone-pile =
    { $zone ->
        [corners] угловая стопка
        [sides] боковая стопка
        [row-ends] крайняя стопка ряда
        [top-row] стопка верхнего ряда
        [second-row] стопка второго ряда
        [third-row] стопка третьего ряда
       *[bottom-row] стопка нижнего ряда
    }
zone-range = стопки { $first }–{ $last } — это { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] стопка
       *[other] стопки
    } { LIST($numbers) } — это { $zone }
zones-set-up = { CAPITALISE(LIST($zones, style: "narrow")) }.
zone-from = { CAPITALISE($pile) } принимает карты только из { FORM($source, case: "gen") }.
zone-sends-home = В дом идут только карты из { FORM($zone, case: "gen") }.
zone-barred = До первой пересдачи карты из { FORM($zone, case: "gen") } нельзя класть в дома, которые начинаются с { FORM($rank, form: "plural", case: "gen") }.
zone-refills = Опустев, { $pile } сразу заполняется из { $sources }.
zone-spaces = Пустая стопка, которая не заполнилась сама, принимает любую карту, которой туда можно пойти.
zone-opens = Опустев, { $pile } принимает любую карту. Остальные стопки остаются пустыми.
zones-climb-detail = подъём по рядам
zones-trait = особые правила для { FORM($zones, case: "gen") }
zones-none-trait = правила одни для всех стопок
refusal-wrong-zone = { CAPITALISE($pile) } принимает карты только из { FORM($source, case: "gen") }.
refusal-zone-stays-empty = Опустев, снова принимает карты только { $pile }.
refusal-zone-keeps = В дом идут только карты из { FORM($zone, case: "gen") }.
refusal-zone-barred = До первой пересдачи карты из { FORM($zone, case: "gen") } нельзя класть в дома { FORM($rank, form: "plural", case: "gen") }.
cells-from-waste = В ячейку можно на время отложить одну карту, но только из сброса.
reserve-capped-set-up = Последняя лежит поперёк остальных.
reserve-capped = Остальные стопки недоступны, пока не разобрана та, что лежит поперёк.
reserve-fills-no-space = Карту резерва нельзя класть на пустое место.
caption-from-waste = Из сброса
refusal-cell-from-waste = Ячейка принимает карты только из сброса.
refusal-reserve-fills-no-space = Карту резерва нельзя положить на пустое место.
