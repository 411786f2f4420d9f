last-row-middle =
    { $cards ->
        [1] Последняя карта ложится на стопку { $first }.
       *[other] Последние { count-cards } ложатся на стопки { $first }–{ $last }.
    }
last-row-places =
    { $cards ->
        [1] последнюю карту кладут отдельно, и она свободна
       *[other] последние { count-cards-acc } кладут отдельно, и ими можно играть
    }
last-row-aside =
    { $isAtOnce ->
        [true] Вместе с последней полной сдачей
       *[false] При заключительной сдаче
    } { last-row-places }.
last-row-trait =
    { $isAside ->
        [true] последние карты кладут отдельно
       *[false] последние карты идут на средние стопки
    }
last-row-plain-trait = последняя сдача обычная
