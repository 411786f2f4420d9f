challenge-tier =
    { $tier ->
        [quick] Быстрое
        [hard] Трудное
       *[main] Основное
    }
challenge-tier-long =
    { $tier ->
        [quick] Быстрое задание
       *[hard] Трудное задание
    }
challenge-play =
    { $tier ->
        [quick] Быстрое задание
        [hard] Трудное задание
       *[main] Основное задание
    }
challenge-named-card = { FORM($card, case: "acc") }
challenge-goal-cards = Отправьте в дом { LIST($cards) }
challenge-goal-rank =
    Отправьте в дом все четыре { ATTRIBUTE($rank, "gender") ->
        [feminine] { FORM($rank, form: "plural") }
       *[masculine] { FORM($rank, case: "gen") }
    }
challenge-goal-free = Освободите { FORM($card, case: "acc") }
challenge-goal-score =
    Наберите { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }
challenge-goal-run =
    Снимите { $cards } { $cards ->
        [one] карту
        [few] карты
       *[other] карт
    } подряд, не трогая колоду
challenge-goal-moves =
    Отправьте в дом { $cards } { $cards ->
        [one] карту
        [few] карты
       *[other] карт
    } за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
challenge-goal-win-moves =
    Выиграйте не больше чем за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
challenge-goal-passes =
    Отправьте в дом { $cards } { $cards ->
        [one] карту
        [few] карты
       *[other] карт
    } за { SPELL($passes) } { $passes ->
        [one] проход
        [few] прохода
       *[other] проходов
    } колоды
challenge-goal-win = Выиграйте партию
challenge-progress-home = В доме { $done } из { $needed }
challenge-progress-free =
    { $left ->
        [0] Карта свободна
       *[other]
            Сверху { $left } { $left ->
                [one] карта
                [few] карты
               *[other] карт
            }
    }
challenge-progress-score = Очки: { $done } из { $needed }
challenge-progress-run = Подряд { $done } из { $needed }
challenge-progress-moves =
    { $left ->
        [one] Остался { $left } ход
        [few] Осталось { $left } хода
       *[other] Осталось { $left } ходов
    }
challenge-goal-region = Цель
challenge-goal-spoken = Ваша цель: { $goal }.
challenge-progress-spoken = { $progress }.
challenge-met = Цель достигнута
challenge-met-spoken = Вы достигли цели.
challenge-is-met = Цель уже достигнута.
challenge-lost-mark = Недостижима
challenge-lost = Цели уже не достичь.
challenge-lost-why =
    { $why ->
        [moves] Осталось слишком мало ходов.
        [passes] Колода пройдена слишком много раз.
       *[other] Если начать заново, она достижима.
    }
challenge-no-solver = Решатель играет только на победу, а у этого задания своя цель.
