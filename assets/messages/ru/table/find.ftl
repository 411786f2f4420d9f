find-title = Найти карту
find-prompt = Ранг или масть?
find-keys = Введите ранг. Стрелки вверх и вниз выбирают масть, Enter возвращает к столу, Escape закрывает панель.
find-count =
    { $count ->
        [0] Не видно
       *[other] На виду: { $count }
    }
find-close = Закрыть поиск
speech-found =
    { CAPITALISE($card) }, { FORM($pile, case: "in") } { $above ->
        [0] сверху
        [1] под одной картой
       *[other]
            под { $above } { $above ->
                [one] картой
               *[other] картами
            }
    }.
