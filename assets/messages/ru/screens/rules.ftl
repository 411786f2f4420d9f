rules-screen-back = Назад: { $game }
rules-screen-house-rules = Свои правила…
rules-screen-keep-beside = Рядом со столом
rules-screen-to-table = К столу
rules-screen-to-daily = К заданию
rules-screen-play =
    { $inProgress ->
        [true] Продолжить
       *[false] Играть
    }: { $game }
rules-screen-with-house-rules = По вашим правилам: { $rules }.
rules-screen-picture = Начальный расклад пасьянса «{ $game }»
rules-screen-aliases = Другие названия: { LIST($aliases, style: "narrow") }
rules-beside-title = Правила: { $game }
rules-beside-close = Закрыть правила
rules-screen-goal = Цель
rules-screen-set-up = Раскладка
rules-screen-how-to-play = Ход игры
rules-screen-special = Особенности
rules-screen-tips = Советы
rules-screen-related =
    Похожие пасьянсы{ $hasHouseRules ->
        [true] { " " }(по обычным правилам)
       *[false] { "" }
    }
rules-screen-winnable =
    Решаемые расклады{ $hasHouseRules ->
        [true] { " " }(по обычным правилам)
       *[false] { "" }
    }
