tableau-set-up = Игровое поле — это { $layout }.
tableau-none = Игрового поля нет.
tableau-limit = В стопке поля не может быть больше { count-cards-gen }.
tableau-turns-up = Закрытая карта открывается, как только освободится.
tableau-piles-detail =
    { $piles } { $piles ->
        [one] стопка
        [few] стопки
       *[other] стопок
    }
tableau-open-detail = всё открыто
tableau-none-trait = без игрового поля
tableau-limit-trait = в стопке не больше { count-cards-gen }
tableau-no-limit-trait = высота стопки не ограничена
shape-grid =
    сетка из { count-rows-gen } и { SPELL($columns, case: "gen") } { $columns ->
        [one] столбца
       *[other] столбцов
    }
shape-pyramid = пирамида из { count-rows-gen }
shape-pyramids =
    { SPELL($pyramids, gender: "feminine") } { $pyramids ->
        [one] пирамида
        [few] пирамиды
       *[other] пирамид
    } из { SPELL($rows, case: "gen") } рядов
shape-inverted-pyramid = перевёрнутая пирамида из { count-rows-gen }
shape-peaks = три вершины на общем нижнем ряду из десяти карт
shape-line = ряд из { count-cards-gen }
refusal-covered = Эта карта ещё накрыта.
refusal-full =
    В стопке может быть не больше { SPELL($limit, gender: "feminine", case: "gen") } { $limit ->
        [one] карты
       *[other] карт
    }.
