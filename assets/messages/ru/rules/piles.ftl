piles-empty =
    { SPELL($piles, gender: "feminine") } { $piles ->
        [one] пустая стопка
        [few] пустые стопки
       *[other] пустых стопок
    }
piles-single-card = одна карта
piles-equal =
    { count-piles } { $piles ->
        [1] из { count-cards-gen }
       *[other] { count-cards-each }
    }
piles-two-kinds = { $first } и { $rest }
piles-two-sizes =
    { $first } и { SPELL($piles, gender: "feminine") } { $piles ->
        [1] из { SPELL($cards, gender: "feminine", case: "gen") }
       *[other] по { SPELL($cards, gender: "feminine", case: "dat") }
    }
piles-rising = { count-piles } лесенкой, от { count-cards-gen } до { SPELL($last, gender: "feminine", case: "gen") }
piles-falling = { count-piles } лесенкой, от { count-cards-gen } до { SPELL($last, gender: "feminine", case: "gen") }
piles-listed = { count-piles } (карт в них: { $sizes })
piles-all-face-up = { $layout }, все карты открыты
piles-with-faces = { $layout }, причём { $faces }

## Each is a clause with its own verb.

faces-all-up = все карты открыты
faces-single-up = карта открыта
faces-alternate =
    { $isOnePile ->
        [true] карты открыты
       *[false] карты в стопках открыты
    } через одну, начиная с верхней
faces-top-up =
    { $cards ->
        [1] открыта только верхняя карта
       *[other] открыты только верхние { count-cards }
    }{ $isOnePile ->
        [true] { "" }
       *[false] { " " }каждой стопки
    }
faces-bottom-cards =
    { $cards ->
        [1] закрыта нижняя карта
       *[other] закрыты нижние { count-cards }
    }
faces-bottom-down = в каждой стопке { faces-bottom-cards }
faces-first-piles-down =
    в { $piles ->
        [1] первой стопке
       *[other] первых { SPELL($piles, case: "gen") } стопках
    } { faces-bottom-cards }
faces-last-piles-down =
    в { $piles ->
        [1] последней стопке
       *[other] последних { SPELL($piles, case: "gen") } стопках
    } { faces-bottom-cards }
faces-listed-down = нижние карты закрыты (по стопкам: { $counts })
faces-bottom-row-up = открыт только нижний ряд
