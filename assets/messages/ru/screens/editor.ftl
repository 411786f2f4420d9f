rules-screen-make-own = Свой вариант…
editor-title =
    { $edits ->
        [true] Изменить мой пасьянс
       *[false] Свой вариант
    }
editor-name = Название
editor-first-name = { $game } по-моему
editor-edit-note = С новыми правилами статистика начнётся заново. У сыгранных партий останутся прежние правила.
editor-reset = Сбросить изменения
editor-save = Сохранить
editor-save-and-play = Сохранить и играть
editor-limits = Пределы для пасьянса: колод — { $decks }, ячеек — { $cells }, всего стопок — { $piles }, карт в стопке при раздаче — { $cards }.
editor-preview = Предпросмотр пасьянса
editor-twin =
    { $isExact ->
        [true] Это правила пасьянса «{ $game }».
       *[false] Играется так же, как «{ $game }». Отличаются только счёт или номера раскладов.
    }
editor-more =
    Ещё { $count } { $count ->
        [one] правило
        [few] правила
       *[other] правил
    }
editor-section-cards = Карты
editor-section-columns = Столбцы
editor-section-building = Перекладывание
editor-section-spaces = Пустые места
editor-section-cells = Ячейки
editor-section-reserve = Резерв
editor-section-stock = Колода
editor-section-redeals = Пересдачи
editor-section-foundations = Дома
editor-section-discards = Пары и наборы
editor-section-goal = Цель
editor-section-scoring = Счёт
editor-record =
    { $section ->
        [foundations] Дома вида
        [discards] Набор
       *[other] Зона
    } { $number }
editor-pile-count =
    { $part ->
        [reserve] Стопок в резерве
       *[tableau] Число столбцов
    }
editor-heights =
    { $part ->
        [reserve] Карт в стопках резерва
       *[tableau] Карт в столбцах
    }
editor-height =
    { $part ->
        [reserve] Карт в стопке резерва
       *[tableau] Карт в столбце
    } { $number }
editor-heights-rising = 1, 2, 3 и так далее
editor-heights-falling = по убыванию до 1
editor-heights-alike =
    { $count ->
        [0] нет
       *[other] по { $count }
    }
editor-heights-own = как указано ниже
editor-faces =
    { $part ->
        [reserve] Открыты в резерве
       *[tableau] Открыты в столбцах
    }
editor-facing =
    { $facing ->
       *[all] все карты
        [top] верхняя карта
        [two] две верхние
        [three] три верхние
        [five] пять верхних
        [alternate] через одну
        [none] ни одной
    }
editor-facing-own = как в оригинале
editor-list-item = { $label }, пункт { $number }
editor-list-add = Добавить
editor-list-remove = Убрать последний
editor-faults = Эти правила пока не согласуются.
editor-rule =
    { $isElsewhere ->
        [true] «{ $section }: { $label }»
       *[false] «{ $label }»
    }
editor-rule-answered = { editor-rule } со значением «{ $answer }»
editor-needs = Для этого нужно правило { LIST($others, type: "disjunction") }.
editor-excludes = Это несовместимо с правилом { $other }.
editor-deals-too-many =
    На раздачу уходит { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }{ $hasStock ->
        [true] , и из { $cards } в колоде ничего не остаётся
       *[false] , а их всего { $cards }
    }. Сдавайте меньше или увеличьте число колод.
editor-deals-too-few =
    На раздачу уходит { $count } из { $cards } { $cards ->
        [one] карты
       *[other] карт
    }. Сдайте остальные или оставьте их в колоде.
editor-no-room =
    Дома вмещают лишь { $room } из { $count } { $count ->
        [one] карты
       *[other] карт
    }.
editor-fault = { $rule }. { $problem }
own-game-survey-starting = Решатель пробует расклады…
own-game-survey-progress = Решатель проверил раскладов: { $tried } из { $deals }.
gallery-own = Мои пасьянсы
gallery-own-empty = Откройте правила любого пасьянса и нажмите «Свой вариант» или откройте присланный вам файл пасьянса.
gallery-own-open = Открыть файл…
own-game-saved = Пасьянс «{ $game }» теперь в галерее, в разделе «Мои пасьянсы».
own-game-already-here = Этот пасьянс у вас уже есть под названием «{ $game }».
own-game-yours = Ваш собственный пасьянс
own-game-edit = Изменить…
own-game-share = Сохранить в файл…
own-game-delete = Удалить…
own-game-delete-title = Удалить этот пасьянс?
own-game-delete-action = Удалить
own-game-delete-note = Пасьянс «{ $game }» исчезнет из вашего раздела. Статистика, записи партий и начатая партия останутся.
own-game-retired = Этих правил больше нет в разделе «Мои пасьянсы».
own-game-restore = Восстановить
