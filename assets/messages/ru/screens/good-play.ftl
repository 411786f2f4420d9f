good-play-about = Сходится примерно в { $percent }%
good-play-band =
    { $band ->
        [nearly-always] Сходится почти всегда
        [usually] Обычно сходится
       *[even] Сходится через раз
        [seldom] Иногда сходится
        [rarely] Сходится редко
    }
good-play-length = { $moves } ходов
good-play-decider =
    { $decider ->
        [skill] Решает расчёт
       *[both] Расчёт и удача
        [luck] Решает удача
    }
good-play-heading =
    При хорошей игре{ $hasHouseRules ->
        [true] { " " }по обычным правилам
       *[false] { "" }
    }
good-play-account =
    Оценка по { $deals } { $deals ->
        [one] раскладу, сыгранному
       *[other] раскладам, сыгранным
    } без отмен и подглядывания: истинная доля побед, вероятно, от { $least }% до { $most }%.
