pack-size =
    { $decks ->
        [1]
            одна колода из { $cards } { $cards ->
                [one] карты
               *[other] карт
            }
       *[other]
            { SPELL($decks, gender: "feminine") } { $decks ->
                [one] колода
                [few] колоды
               *[other] колод
            }, всего { $cards } { $cards ->
                [one] карта
                [few] карты
               *[other] карт
            }
    }
pack-suits =
    { $suits ->
        [1] только пики
        [2] только пики и черви
        [3] только пики, черви и трефы, причём пик вдвое больше
       *[other] все четыре масти
    }
pack-set-up = В игре { pack-size }.
pack-set-up-fewer-suits = В игре { pack-size }: { pack-suits }.
pack-the-card =
    { $case ->
        [gen] { FORM($card, case: "gen") }
       *[nom] { $card }
    }
pack-one-card =
    { $case ->
        [gen]
            { ATTRIBUTE($card, "gender") ->
                [feminine] одной
               *[masculine] одного
            } { FORM($card, case: "gen") }
       *[nom]
            { ATTRIBUTE($card, "gender") ->
                [feminine] одна
               *[masculine] один
            } { $card }
    }
pack-whole-suit =
    { $case ->
        [gen] { FORM($suit, case: "gen") }
       *[nom] { $suit }
    }
pack-whole-rank =
    { $case ->
        [gen] { FORM($rank, form: "plural", case: "gen") }
       *[nom] { FORM($rank, form: "plural") }
    }
pack-set-aside =
    { CAPITALISE($cards) } в игре не { $count ->
        [1] участвует
       *[other] участвуют
    }.
pack-microsoft-deals = Расклады пронумерованы как в Microsoft FreeCell: тот же номер даёт те же карты.
pack-suits-detail =
    { $suits ->
        [1] только пики
       *[other] { SPELL($suits, gender: "feminine") } масти
    }
pack-decks-trait =
    { SPELL($decks, gender: "feminine") } { $decks ->
        [one] колода
        [few] колоды
       *[other] колод
    }
pack-set-aside-trait = без { FORM($cards, case: "gen") }
pack-whole-trait = в игре все карты
