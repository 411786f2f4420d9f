calendar-title = Задание дня
calendar-current-streak = Текущая серия
calendar-longest-streak = Лучшая серия
calendar-days-won = Дней с победой
calendar-today = Сегодня
calendar-month-before = Предыдущий месяц
calendar-month-after = Следующий месяц
calendar-mark =
    { $mark ->
        [won] Выполнено в срок
        [late] Выполнено позже
        [tried] Начато
        [missed] Пропущено
       *[open] Ещё не начато
    }
calendar-day = { $date }, { $game }: { calendar-mark }
calendar-day-extras = { $day }. Также выполнено: { LIST($tiers) }
calendar-chosen-day = Выбранный день
calendar-chosen-today = Сегодня · { $date }
calendar-level =
    { $level ->
        [gentle] Лёгкий
       *[moderate] Средний
        [tough] Трудный
    }
calendar-rules-of = Правила: { $game }
calendar-challenges = Задания этого дня
calendar-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
calendar-assisted = С помощью
calendar-invitation-tried = Партия ждёт вас с того же места. Этот расклад решаем.
calendar-invitation-today = Сегодня у всех один и тот же расклад, и он решаем.
calendar-invitation-past = Его ещё можно выиграть, но серию это не продлит.
calendar-invitation-extra =
    { $isTried ->
        [true] Партия ждёт вас с того же места. С начала цель достижима.
       *[false] Цель достижима и идёт в зачёт значка месяца.
    }
calendar-play = Играть
calendar-continue = Продолжить
calendar-play-again = Сыграть ещё
comparison-you = Вы
comparison-solver = Решатель
comparison-moves =
    <b>{ $count }</b> { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
comparison-matched = Вы сыграли вровень с решателем.
comparison-better =
    Вы обошли решателя на { $gap } { $gap ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
comparison-worse =
    Решатель, видя все карты, сделал на { $gap } { $gap ->
        [one] ход
        [few] хода
       *[other] ходов
    } меньше.
comparison-copy = Копировать
daily-result-title = Задание дня в Baize, { $date }
daily-result-moves =
    ♠ { $game }: победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    } (решатель: { $solverMoves })
daily-result-assisted = с помощью
daily-result-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
calendar-badges = Значки месяца
calendar-badge-name =
    { $badge ->
        [bronze] бронзовый
        [silver] серебряный
        [gold] золотой
       *[perfect] идеальный
    }
calendar-badge-earned =
    { $badge ->
        [bronze] Бронзовый
        [silver] Серебряный
        [gold] Золотой
       *[perfect] Идеальный
    } месяц
calendar-won-in-month =
    { $count ->
        [0] Три задания в день
       *[other] За месяц: { $count }
    }
calendar-badge-next =
    Ещё { $count } до { $badge ->
        [bronze] бронзы
        [silver] серебра
        [gold] золота
       *[perfect] идеала
    }
calendar-badge-all = Выполнены все задания: { $count }
calendar-badge =
    { $isEarned ->
        [true] Получен { calendar-badge-name } значок за
       *[false] Чтобы получить { calendar-badge-name } значок, выполните
    } { $count } { $count ->
        [one] задание
        [few] задания
       *[other] заданий
    }
