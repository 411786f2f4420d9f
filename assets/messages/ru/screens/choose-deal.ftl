choose-deal-title = Расклад: { $game }
choose-deal-confirm = Раздать
choose-deal-field = Номер или код расклада
choose-deal-random = Случайный
choose-deal-numbers =
    { $microsoft ->
        [true] Номера те же, что в Microsoft FreeCell.
       *[false] Один номер всегда даёт те же карты.
    }
choose-deal-coded = { $variant }, расклад { $deal }.
choose-deal-borrowed-rules = Правила из кода действуют только в этом раскладе. Ваши не изменятся.
choose-deal-bad-number =
    Введите целое число от 1 до { $most }{ $hasNegatives ->
        [true] , либо -1 или -2.
       *[false] .
    }
choose-deal-on-table = Расклад на столе
choose-deal-copy = Копировать код
choose-deal-displaced = До первого хода кнопка «Отменить» вернёт начатую партию в пасьянс «{ $game }».
choose-deal-draw = Карт за раз
choose-deal-draw-usual = Обычно { $usual }.
choose-deal-passes = Проходы
choose-deal-passes-choice =
    { $passes ->
        [unlimited] Без лимита
       *[other] { $passes }
    }
choose-deal-passes-usual =
    Обычно { $passes ->
        [unlimited] без лимита
       *[other] { $passes }
    }.
choose-deal-rules-note =
    { $changed ->
        [true] Свои правила действуют, пока вы их не измените; рекорды у них отдельные.
       *[false] Это обычные правила. Измените их, чтобы играть по своим.
    }
