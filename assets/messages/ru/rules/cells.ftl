cells-free =
    { SPELL($count, gender: "feminine") } { $count ->
        [one] свободная ячейка
        [few] свободные ячейки
       *[other] свободных ячеек
    }
cells-counted =
    { $count ->
        [1] ячейка
       *[other]
            { SPELL($count, gender: "feminine") } { $count ->
                [one] ячейка
                [few] ячейки
               *[other] ячеек
            }
    }
cells-for-cards =
    { cells-counted } { $capacity ->
        [unlimited] для любого числа карт
       *[other]
            на { SPELL($capacity, gender: "feminine", case: "acc") } { $capacity ->
                [one] карту
                [few] карты
               *[other] карт
            }
    }
cells-for-rank =
    { cells-counted } { $capacity ->
        [1] для { FORM($rank, case: "gen") }
        [unlimited] для любого числа { FORM($rank, form: "plural", case: "gen") }
       *[other] для { FORM($rank, form: "plural", case: "gen") } (не больше { SPELL($capacity, case: "gen") })
    }
cells-start-empty =
    Есть { $cells }; в начале игры { $count ->
        [1] она пуста
       *[other] они пусты
    }.
cells-start-with-cards =
    Есть { $cells }; в начале игры { $count ->
        [1] в ней
       *[other] в них всего
    } { count-cards }.
cells-start-full = Есть { $cells }; в начале игры в каждой лежит по карте.
cells-start-part-full =
    Есть { $cells }; в начале игры в { SPELL($cards, gender: "feminine", case: "gen") } из них лежит { $cards ->
        [1] карта
       *[other] по карте
    }.
cells-free-rule = В свободную ячейку можно на время отложить одну любую карту.
cells-stack-rule = Карты кладут в ячейку и берут из неё по одной; играть можно только верхней.
cells-detail =
    { $count } { $count ->
        [one] ячейка
        [few] ячейки
       *[other] ячеек
    }
cells-dealt-trait = { $cells }, куда сдают { count-cards-acc }
cells-none-trait = без ячеек
refusal-cell-full = Эта ячейка занята.
refusal-wrong-cell-rank = Туда можно положить только { FORM($rank, case: "acc") }.
place-pocket = Карман
pocket-set-up = Есть одна ячейка — карман; в начале игры он пуст.
pocket-rule = В пустой карман можно отложить одну карту или одну цепочку. Оттуда её можно целиком или верхней частью вернуть на поле, а верхнюю карту — отправить в дом. Докладывать карты в карман нельзя.
pocket-detail = карман
pocket-trait = карман для карты или цепочки
refusal-pocket-in-use = Сначала карман нужно освободить.
