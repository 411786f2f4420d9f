gallery-title = Галерея пасьянсов
gallery-surprise = Наугад
gallery-surprise-help = Сыграть в любой из показанных пасьянсов
gallery-games = Пасьянсы
gallery-count =
    { $count } { $count ->
        [one] пасьянс
        [few] пасьянса
       *[other] пасьянсов
    }
gallery-search = Поиск пасьянсов
gallery-search-placeholder =
    Поиск среди { $count } { $count ->
        [one] пасьянса
       *[other] пасьянсов
    }
gallery-search-general-words = пасьянс пасьянсы пасьянса игра игры карта карты карточная карточный семейство классический классическая стандартный стандартная обычный обычная оригинальный виндовс майкрософт играть правила solitaire patience windows microsoft
gallery-no-match = По запросу «{ $query }» здесь ничего нет.
gallery-no-fit = Под эти фильтры здесь ничего не подходит.
gallery-show-all = Показать все
gallery-shelves = Разделы
gallery-well-known = Известные
gallery-favourites = Избранное
gallery-favourites-empty = Отметьте пасьянс звёздочкой, и он появится здесь.
gallery-in-progress = Начатые
gallery-in-progress-empty = Здесь неоконченные партии ждут вас с того же места.
gallery-recent = Недавние
gallery-recent-empty = Здесь появятся пасьянсы, в которые вы недавно играли.
gallery-not-yet-won = Без побед
gallery-not-yet-won-empty = Вы собрали все пасьянсы до единого.
gallery-tours = Маршруты
gallery-all = Все пасьянсы
gallery-families = Семейства
gallery-progress = Собрано { $done } из { $goal }
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b> — как «{ $like }», но с одним отличием: { $difference }.
gallery-suggestion-another = Другой
gallery-suggestion-play = Сыграть
gallery-decks = Колоды
gallery-decks-any = Колоды: все
gallery-decks-exactly =
    { $count } { $count ->
        [one] колода
        [few] колоды
       *[other] колод
    }
gallery-decks-at-least = От { $count } колод
gallery-odds = Шансы
gallery-odds-help = Как часто побеждает хорошая игра без отмен и подглядывания
gallery-odds-choice =
    { $band ->
       *[any] Шансы: все
        [usually] Высокие
        [even] Средние
        [seldom] Низкие
    }
gallery-length = Длина
gallery-length-help = В короткой партии меньше { $short } ходов, в длинной — { $long } и больше
gallery-length-choice =
    { $length ->
       *[any] Длина: все
        [short] Короткие
        [medium] Средние
        [long] Длинные
    }
gallery-decider = Что решает
gallery-decider-any = Удача/расчёт
gallery-tile-on-table = На столе
gallery-tile-in-progress = Начат
gallery-tile-won =
    { $count ->
        [1] Собран
       *[other] Собран ×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Собран с помощью
        [house] По своим правилам
    }
gallery-tile-alias = Он же { $alias }
gallery-tile-rules = Правила
gallery-tile-rules-of = Правила: { $game }
gallery-favourite = В избранное: { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Убрать из избранного
       *[false] Добавить в избранное
    }
