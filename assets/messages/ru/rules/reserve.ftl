reserve-single-cards =
    { SPELL($cards, gender: "feminine") } { $cards ->
        [one] открытая карта
        [few] открытые карты
       *[other] открытых карт
    }
reserve-set-up = Резерв — это { $layout }.
reserve-free-card =
    { $free ->
        [all] Любая карта резерва
        [top] Верхняя карта резерва
       *[tops] Верхняя карта каждой стопки резерва
    }
reserve-is-free = { reserve-free-card } свободна.
reserve-goes-home-only = { reserve-free-card } может пойти в дом, но не на поле.
reserve-goes-to =
    { reserve-free-card } может пойти { $targets ->
        [tableau] на поле
        [foundations] в дом
       *[both] на поле или в дом
    }.
reserve-takes-none = Класть карты в резерв нельзя.
reserve-detail = резерв
reserve-trait =
    резерв — { $layout }{ $homeOnly ->
        [true] , только для домов
       *[false] { "" }
    }{ $refills ->
        [true] , с пополнением
       *[false] { "" }
    }
reserve-none-trait = без резерва
reserve-sealed-set-up = Резерв — это одна закрытая стопка из { count-cards-gen }.
reserve-sealed-rule = Играть из резерва нельзя, пока в нём не останется последняя карта: она открывается и становится свободной.
reserve-sealed-detail = закрытый резерв
reserve-sealed-trait = резерв из { count-cards-gen } только заполняет пустые места
refusal-reserve-is-sealed = Резерв только заполняет пустые места, пока в нём не останется одна карта.
