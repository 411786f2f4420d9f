awards-title = Награды
awards-earned = Получено { $done } из { $goal }
awards-hidden = Коллекция скрыта
awards-hidden-help = Ваши победы всё равно идут в зачёт.
awards-show = Показать коллекцию
awards-terms = Награды даются за самостоятельные победы: партия с решателем или с числом подсказок больше { SPELL($hints, case: "gen") } не считается. Победа по своим правилам идёт в зачёт только для раздела «Победы» и награды «Лёгкая рука».
awards-group =
    { $group ->
       *[wins] Победы
        [variety] Разнообразие
        [classics] Классика
        [skill] Мастерство и удача
        [daily] Задания дня
    }
awards-new =
    { COUNT($names) ->
        [1] Новая награда
       *[other] Новые награды
    }: <b>{ $names }</b>
award-earned-on = Получена { $date }
award-not-yet = Пока нет
award-progress = { $done } из { $goal }
award-name =
    { $award ->
       *[first-win] Первая победа
        [full-deck] Полная колода
        [house-of-cards] Карточный домик
        [hat-trick] Хет-трик
        [hot-streak] В ударе
        [second-wind] Второе дыхание
        [handful] По пальцам
        [explorer] Исследователь
        [globetrotter] Вокруг света
        [day-tripper] Турист
        [full-house] Полный дом
        [family-tree] Родословная
        [prospector] Старатель
        [locksmith] Ключник
        [mountaineer] Альпинист
        [pharaoh] Фараон
        [eight-legs] Восемь лап
        [open-sesame] Сезам, откройся
        [light-touch] Лёгкая рука
        [flawless] Без изъяна
        [lightning] Молния
        [short-cut] Напрямик
        [deep-water] Глубокие воды
        [long-odds] Вопреки всему
        [daybreak] Рассвет
        [seven-days] Семь дней
        [moonlighter] Лунный месяц
        [triple-crown] Три короны
        [regular] Завсегдатай
        [golden-month] Золотой месяц
    }
award-rounds =
    { $goal } { $goal ->
        [one] партию
        [few] партии
       *[other] партий
    }
award-different-games =
    { $goal } { $goal ->
        [one] пасьянс
        [few] разных пасьянса
       *[other] разных пасьянсов
    }
award-days =
    { $goal } { $goal ->
        [one] день
        [few] дня
       *[other] дней
    }
award-task =
    { $award ->
       *[first-win] Выиграйте партию.
        [full-deck] Выиграйте { award-rounds }.
        [house-of-cards] Выиграйте { award-rounds }.
        [hat-trick] Выиграйте { award-rounds } подряд.
        [hot-streak] Выиграйте { award-rounds } подряд.
        [second-wind] Выиграйте расклад, который раньше бросили.
        [handful] Соберите { award-different-games }.
        [explorer] Соберите { award-different-games }.
        [globetrotter] Соберите { award-different-games }.
        [day-tripper] Пройдите маршрут в галерее.
        [full-house]
            Соберите { $goal } { $goal ->
                [one] пасьянс
                [few] пасьянса
               *[other] пасьянсов
            } одного семейства.
        [family-tree]
            Соберите по пасьянсу из { $goal } { $goal ->
                [one] семейства
               *[other] семейств
            }.
        [prospector] Выиграйте { award-rounds } в «Косынку» по три карты.
        [locksmith] Выиграйте { award-rounds } в «Свободную ячейку».
        [mountaineer] Выиграйте { award-rounds } в «Три вершины».
        [pharaoh] Выиграйте { award-rounds } в «Пирамиду».
        [eight-legs] Соберите «Паука» с четырьмя мастями.
        [open-sesame] Соберите «Сорок разбойников».
        [light-touch] Выиграйте без подсказок и отмен.
        [flawless] Соберите { award-different-games } без подсказок и отмен.
        [lightning] Соберите «Косынку» быстрее чем за 3 минуты.
        [short-cut] Соберите «Свободную ячейку» не больше чем за 90 ходов.
        [deep-water] Соберите пасьянс из трёх и более колод.
        [long-odds] Соберите пасьянс, где решаемо меньше четверти раскладов.
        [daybreak] Выполните задание дня.
        [seven-days] Продержите серию { award-days }.
        [moonlighter] Продержите серию { award-days }.
        [triple-crown] Выполните все { $goal } задания одного дня.
        [regular]
            Выполните { $goal } { $goal ->
                [one] задание
                [few] задания
               *[other] заданий
            } дня.
        [golden-month] Получите золотой значок месяца.
    }
