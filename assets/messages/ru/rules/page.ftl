paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) }; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first }; { $rest }
difference-none = Почти те же правила.

## Amounts. A reference cannot pass a case, so each case that is needed has a message.

count-cards =
    { SPELL($cards, gender: "feminine") } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
count-cards-acc =
    { SPELL($cards, gender: "feminine", case: "acc") } { $cards ->
        [one] карту
        [few] карты
       *[other] карт
    }
count-cards-gen =
    { SPELL($cards, gender: "feminine", case: "gen") } { $cards ->
        [one] карты
       *[other] карт
    }
count-cards-each =
    по { SPELL($cards, gender: "feminine", case: "dat") } { $cards ->
        [one] карте
        [few] карты
       *[other] карт
    }
count-piles =
    { SPELL($piles, gender: "feminine") } { $piles ->
        [one] стопка
        [few] стопки
       *[other] стопок
    }
count-piles-acc =
    { SPELL($piles, gender: "feminine", case: "acc") } { $piles ->
        [one] стопку
        [few] стопки
       *[other] стопок
    }
count-rows =
    { SPELL($rows) } { $rows ->
        [one] ряд
        [few] ряда
       *[other] рядов
    }
count-rows-gen =
    { SPELL($rows, case: "gen") } { $rows ->
        [one] ряда
       *[other] рядов
    }
count-foundations =
    { SPELL($foundations) } { $foundations ->
        [one] дом
        [few] дома
       *[other] домов
    }
count-times =
    { $times ->
        [2] дважды
        [few] { SPELL($times) } раза
       *[other] { SPELL($times) } раз
    }
the-foundations =
    { $foundations ->
        [1] дом
       *[other] дома
    }
