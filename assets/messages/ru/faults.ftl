fault-needs = Для «{ $field }» требуется { LIST($others, type: "disjunction") }.
fault-excludes = «{ $field }» несовместимо с { $other }.
fault-at-most = «{ $field }» не может быть больше { $most }.
fault-repeats = В «{ $field }» дважды указано { $value }.
fault-too-few-cards = «{ $field }» требует карт, которых нет в колоде.
fault-hidden-top = «{ $field }» сдаёт свободную карту закрытой, и открыть её будет нечем.
fault-face-down = Вместе с { $other } карты «{ $field }» должны сдаваться открытыми.
fault-face-up = Вместе с { $other } в «{ $field }» должно быть не меньше двух карт, и все закрытые.
fault-no-short-row = Для «{ $field }» нужна колода, из которой сдаются полные ряды, а затем один неполный.
fault-empty-places =
    В «{ $field }» нужно указать { $count } { $count ->
        [one] пустое место
        [few] пустых места
       *[other] пустых мест
    }.
fault-king-piles =
    В «{ $field }» нужно указать { $count } { $count ->
        [one] стопку
        [few] стопки
       *[other] стопок
    }, по числу королей, и сдать одну карту только в первую.
fault-empty-place = «{ $field }» должно сдавать карту на каждое место этой фигуры.
fault-line = «{ $field }» должно сдавать по одной открытой карте в начало ряда и ничего после них.
fault-places =
    В «{ $field }» нужно указать { $count } { $count ->
        [one] место
        [few] места
       *[other] мест
    } этой фигуры.
fault-pile-too-long =
    В этом пасьянсе «{ $field }» может сдать в стопку не больше { $most } { $most ->
        [one] карты
       *[other] карт
    }.
fault-no-room =
    «{ $field }» вмещает лишь { $room } из { $count } { $count ->
        [one] карты
       *[other] карт
    } пасьянса.
fault-too-many-piles = С «{ $field }» стопок получается { $count }, а можно не больше { $most }.
fault-deals-too-many =
    «{ $field }» сдаёт { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }{ $hasStock ->
        [true] , и из { $cards } ничего не остаётся для колоды.
       *[false] , а в пасьянсе их всего { $cards }.
    }
fault-deals-too-few =
    «{ $field }» сдаёт { $count } из { $cards } { $cards ->
        [one] карты
       *[other] карт
    }, а колоды для остальных нет.
fault-not-rules = Это не правила пасьянса.
fault-unknown = Правило «{ $field }» неизвестно Baize.
fault-missing = Не указано «{ $field }».
fault-at-least = «{ $field }» не может быть меньше { $least }.
fault-one-of = В «{ $field }» допустимо только { LIST($values, type: "disjunction") }.
fault-invalid = У «{ $field }» не может быть такого значения.
