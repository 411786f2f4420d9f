history-title = История партий
history-all-games = Все пасьянсы
history-all-results = Все
history-empty = Партий пока нет
history-no-match = Таких партий нет
history-empty-help = Каждая выигранная или брошенная партия сохраняется: её можно разобрать, посмотреть или сыграть заново.
history-game = Пасьянс
history-ended = Дата
history-result = Итог
history-moves = Ходы
history-time = Время
history-actions = Действия
history-deal = Расклад { $deal }
history-brought = Загруженный расклад
history-daily = Задание дня, { $date }
history-outcome =
    { $won ->
        [true] Победа
       *[false] Не сошёлся
    }
history-assisted = С помощью
history-old-score = Старый счёт
history-old-score-tip = Очки подсчитаны прежней версией Baize и рекордом не считаются
history-not-banked = Вне банка
history-not-banked-tip = В банк не идут партии по своим правилам, свои пасьянсы, загруженные расклады и выигрыш, полученный с помощью
history-watch = Смотреть
history-deal-again = Сыграть заново
history-copy-code = Копировать код расклада
history-page = { $first }–{ $last } из { $total }
history-later = Более поздние
history-earlier = Более ранние
