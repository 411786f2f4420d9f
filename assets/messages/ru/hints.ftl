hint-wins = Приносит победу
hint-shuffles = Перетасует оставшиеся карты и даст новый шанс
hint-redeals-to-free = Пересдача поможет освободить { FORM($card, case: "acc") }
hint-redeals = Выводит наверх другие карты
hint-closes-up = Закрывает пробелы
hint-closes-up-and-deals = Сдвигает карты и сдаёт новые
hint-deals-first = Сдать сейчас ничего не стоит, а видно будет больше
hint-turns-to-foundation = Открывает новую карту для продолжения
hint-shows-next = Показывает следующую карту
hint-gathers = Собирает карты для нового прохода
hint-deals = Сдаёт новые карты
hint-starts-pass = Начинает новый проход
hint-draws-on = Листает колоду дальше
hint-draws-new = Открывает новую карту
hint-looks-first = Сначала просмотрите колоду до конца
hint-seeks = Листайте колоду до подходящей карты
hint-draw-use =
    { $use ->
        [pair] : будет пара
        [home] : можно положить в дом
        [build] : ляжет на { FORM($other, case: "acc") }
        [space] : займёт пустой столбец
       *[unsaid] { "" }
    }
hint-draws-to = Листайте до { FORM($card, case: "gen") }{ hint-draw-use }
hint-goes-round-to = Листайте по кругу до { FORM($card, case: "gen") }{ hint-draw-use }
hint-turns-up =
    { $later ->
        [true] Поможет открыть
       *[false] Открывает
    } { $count ->
        [1] новую карту
       *[other]
            { $count } { $count ->
                [one] новую карту
                [few] новые карты
               *[other] новых карт
            }
    }
hint-turns-up-under =
    { $later ->
        [true] Поможет открыть
       *[false] Открывает
    } карту под { FORM($card, case: "ins") }
hint-turns-up-in-pile =
    { $later ->
        [true] Поможет открыть
       *[false] Открывает
    } карту { FORM($pile, case: "in") }
hint-clears-run =
    { $later ->
        [true] Поможет убрать
       *[false] Убирает
    } собранную цепочку
hint-empties =
    { $later ->
        [true] Поможет освободить
       *[false] Освобождает
    } столбец
hint-sends-home =
    { $later ->
        [true] Поможет отправить { FORM($card, case: "acc") } в дом
       *[false] Без риска отправляет { FORM($card, case: "acc") } в дом
    }
hint-starts-foundation = Начинает дом с { FORM($card, case: "gen") }
hint-frees = Освобождает { FORM($card, case: "acc") }
hint-frees-for-home = Открывает { FORM($card, case: "dat") } путь в дом
hint-makes-place = Готовит место для { FORM($card, case: "gen") }
hint-makes-place-to-turn-up = Готовит место для { FORM($card, case: "gen") }, чтобы открыть карту
hint-lets-follow-home = Следом в дом пойдёт { $card }
hint-takes-home = Отправляет { FORM($card, case: "acc") } в дом
hint-frees-cell = Освобождает ячейку
hint-lengthens-run = Удлиняет цепочку
hint-joins-suit = Соединяет цепочку { FORM($suit, case: "gen") }
hint-out-of-reserve = Выводит { FORM($card, case: "acc") } из резерва
hint-parks = Убирает { FORM($card, case: "acc") } туда, где меньше помех
hint-into-play = Вводит { FORM($card, case: "acc") } в игру
hint-fills-column = Заполняет пустой столбец, чтобы можно было сдать
hint-fills-pile = Кладёт карту { FORM($pile, case: "to") }, чтобы можно было сдать
hint-uncovers = Даёт доступ к { FORM($card, case: "dat") }
hint-moves-aside = Убирает { FORM($card, case: "acc") } с дороги
hint-improves = Улучшает позицию
hint-builds-on = Кладёт карту на { FORM($card, case: "acc") }
hint-clears = Снимает { FORM($card, case: "acc") }
hint-clears-pair = Снимает { FORM($card, case: "acc") } и { FORM($other, case: "acc") }
hint-clears-set = Снимает сразу { count-cards-acc }
hint-gathers-rank = Соединяет две карты одного ранга
hint-scores-line =
    Даёт { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } в своём { $line ->
        [row] ряду
       *[column] столбце
    }
hint-improves-line =
    Повышает шансы в своём { $line ->
        [row] ряду
       *[column] столбце
    }
hint-spoils-least = Меньше всего портит шансы
hint-new-hand = От этих карт на руке больше нет пользы
hint-tries-post = Проверяет закрытый пост и показывает его силу
hint-breaches = Пробивает путь сквозь стену
hint-takes-post = Берёт пост на пути к трону
hint-lets-follow = Следом пойдёт { $card }
hint-lets-more-follow =
    Следом { $count ->
        [one] пойдёт ещё { $count } карта
        [few] пойдут ещё { $count } карты
       *[other] пойдут ещё { $count } карт
    }
hint-to-hour = Отправляет { FORM($card, case: "acc") } на своё место
hint-folds = Одной стопкой станет меньше
hint-into-row = Окончательно ставит { FORM($card, case: "acc") } в свой ряд
hint-opens-gap = Открывает пробел для { FORM($card, case: "gen") }
hint-starts-row = Начинает ряд с { FORM($card, case: "gen") }
hint-puts-after = Ставит { FORM($card, case: "acc") } после { FORM($other, case: "gen") }
hint-waits-for-look = { CAPITALISE($card) } подождёт: колода пойдёт по кругу, а зная её, легче выбрать ход.
hint-waits-for-draw = { CAPITALISE($card) } подождёт: этот ход никуда не денется, а вы увидите ещё одну карту.
hint-waits-to-hold = { CAPITALISE($card) } может уйти в дом, но ещё понадобится, чтобы положить { FORM($other, case: "acc") }.
hint-waits-as-base = { CAPITALISE($card) } может уйти в дом, но ещё может пригодиться на поле.
hint-waits-for-rival = { CAPITALISE(FORM($card, case: "acc")) } можно переложить, но { FORM($other, case: "dat") } это место нужнее.
hint-waits = { CAPITALISE(FORM($card, case: "ins")) } можно пойти и сейчас, но выгоднее подождать.
hint-is-stale = После этой подсказки карты уже сдвинулись.
