new-menu = Вариант и сложность
new-menu-variant = Вариант
new-menu-difficulty = Сложность
new-menu-next-deal =
    Следующий расклад будет { $wish ->
       *[random] случайным
        [winnable] решаемым
        [easy] лёгким
        [medium] средним
        [hard] трудным
    }.
new-menu-looking = Ищем такой расклад…
new-menu-still-looking = Такой расклад пока не найден. Поиск продолжается: нажмите «Новый» чуть позже.
sibling-draw = По { $count }
sibling-suits =
    { $count } { $count ->
        [one] масть
        [few] масти
       *[other] мастей
    }
sibling-cells =
    { $count } { $count ->
        [one] ячейка
        [few] ячейки
       *[other] ячеек
    }
sibling-vegas = Вегас
sibling-classic = Классика
sibling-relaxed = Попроще
siblings-draw = По
siblings-suits = Мастей
siblings-cells = Ячеек
