statistics-title = Статистика
statistics-hidden = Статистика скрыта
statistics-hidden-help = Ваши результаты по-прежнему записываются.
statistics-show = Показать статистику
statistics-empty = Партий пока нет
statistics-empty-help = Партия засчитывается, когда вы её выиграли или бросили ради другого расклада.
statistics-past-games = История партий
statistics-house-rules-apart = Партии по своим правилам считаются отдельно.
statistics-all-games = Все пасьянсы
statistics-house-rules = Свои правила
statistics-games = Пасьянсы
statistics-with-house-rules = По своим правилам
statistics-reset = Сбросить…
statistics-reset-all-title = Сбросить всю статистику?
statistics-reset-title = Сбросить статистику пасьянса «{ $variant }»?
statistics-reset-confirm = Сбросить
statistics-reset-warning =
    { $count ->
        [one] Будет навсегда удалена { $count } сыгранная партия
        [few] Будут навсегда удалены { $count } сыгранные партии
       *[other] Будут навсегда удалены { $count } сыгранных партий
    }. Календарь заданий и начатые партии останутся.
statistics-reset-awards = Награды и отметки за эти партии тоже пропадут.
statistics-game = Пасьянс
statistics-most-played = Самые частые
statistics-played = Партии
statistics-won = Победы
statistics-win-rate = Доля побед
statistics-rate = Доля
statistics-percent = { $percent }%
statistics-streak = Серия
statistics-best-streak = Лучшая серия
statistics-best-time = Лучшее время
statistics-fewest-moves = Минимум ходов
statistics-best-score = Лучший счёт
statistics-best-timed-score = Лучший счёт на время
statistics-clean-wins = Без подсказок и отмен
statistics-assisted-wins = Победы с помощью
statistics-bankroll = Банк
statistics-winnings = Чистый выигрыш
chart-title = Динамика побед
chart-spans = Период
chart-span =
    { $span ->
       *[days] Дни
        [months] Месяцы
        [years] Годы
    }
chart-whole =
    За { $count } { $span ->
       *[days]
            { $count ->
                [one] день
                [few] дня
               *[other] дней
            }
        [months]
            { $count ->
                [one] месяц
                [few] месяца
               *[other] месяцев
            }
        [years]
            { $count ->
                [one] год
                [few] года
               *[other] лет
            }
    }: { chart-results }
chart-period = { $period }: { chart-results }
chart-results =
    { $played ->
        [0] партий нет
       *[other]
            выиграно { $won } из { $played }{ $assistedWins ->
                [0] { "" }
               *[other] { " " }и ещё { $assistedWins } с помощью
            }
    }
chart-won = Победы
chart-assisted = С помощью
chart-not-won = Без победы
