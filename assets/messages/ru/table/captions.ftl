caption-count = { NUMBER($count) }
caption-cards =
    { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }
caption-deals =
    { $count } { $count ->
        [one] сдача
        [few] сдачи
       *[other] сдач
    }
caption-passes =
    +{ $count } { $count ->
        [one] проход
        [few] прохода
       *[other] проходов
    }
caption-last-pass = Последний
caption-next = Далее: { $rank }
caption-next-either = { $rank } или { $other }
caption-next-any = Любая
caption-tucked = { $label }: { $count } из 4
caption-redeal = Пересдать
caption-redeals =
    { $count ->
        [0] Нет пересдач
        [one] { $count } пересдача
        [few] { $count } пересдачи
       *[other] { $count } пересдач
    }
