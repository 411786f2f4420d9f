## Each phrase is nominative unless FORM gives it a case: "gen", "dat", "acc" or "ins".
## Ace, jack, queen and king decline as living beings do: «взять туза», «собрать дам».

# English articles have no counterpart.
rank-article = { "" }
rank-stem =
    { $rank ->
        [two] двойк
        [three] тройк
        [four] четвёрк
        [five] пятёрк
        [six] шестёрк
        [seven] семёрк
        [eight] восьмёрк
        [nine] девятк
       *[other] десятк
    }
rank-hard-ending =
    { $case ->
        [gen] а
        [dat] у
        [acc] а
        [ins] ом
       *[nom] { "" }
    }
rank-singular =
    { $rank ->
        [ace] туз{ rank-hard-ending }
        [jack] валет{ rank-hard-ending }
        [queen]
            { $case ->
                [gen] дамы
                [dat] даме
                [acc] даму
                [ins] дамой
               *[nom] дама
            }
        [king]
            { $case ->
                [gen] короля
                [dat] королю
                [acc] короля
                [ins] королём
               *[nom] король
            }
       *[other]
            { rank-stem }{ $case ->
                [gen] и
                [dat] е
                [acc] у
                [ins] ой
               *[nom] а
            }
    }
rank-genitive-plural =
    { $rank ->
        [ace] тузов
        [two] двоек
        [three] троек
        [four] четвёрок
        [five] пятёрок
        [six] шестёрок
        [seven] семёрок
        [eight] восьмёрок
        [nine] девяток
        [ten] десяток
        [jack] валетов
        [queen] дам
       *[king] королей
    }
rank-plural =
    { $case ->
        [gen] { rank-genitive-plural }
        [acc]
            { $rank ->
                [ace] тузов
                [jack] валетов
                [queen] дам
                [king] королей
               *[other] { rank-stem }и
            }
       *[nom]
            { $rank ->
                [ace] тузы
                [jack] валеты
                [queen] дамы
                [king] короли
               *[other] { rank-stem }и
            }
    }
rank-gender =
    { $rank ->
        [ace] masculine
        [jack] masculine
        [king] masculine
       *[other] feminine
    }
rank-name =
    { $form ->
        [plural] { rank-plural }
       *[singular] { rank-singular }
    }
    .gender = { rank-gender }
rank-index =
    { $rank ->
        [ace] Т
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] В
        [queen] Д
       *[king] К
    }
suit-genitive =
    { $suit ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }
suit-name =
    { $case ->
        [gen] { suit-genitive }
       *[nom]
            { $suit ->
                [clubs] трефы
                [diamonds] бубны
                [hearts] черви
               *[spades] пики
            }
    }
card-name = { rank-singular } { suit-genitive }
    .gender = { rank-gender }
card-joker = джокер{ rank-hard-ending }
    .gender = masculine
card-joker-index = ДЖОКЕР
card-face-down =
    { $case ->
        [gen] закрытой карты
        [dat] закрытой карте
        [acc] закрытую карту
        [ins] закрытой картой
       *[nom] закрытая карта
    }
    .gender = feminine
rank-either = { rank-name } или { $other }

## Always nominative. The suit follows in the genitive, so nothing has to agree with the rank.

wanted-of-suits = карта { LIST(FORM($suits, case: "gen"), type: "disjunction") }
wanted-in-suit = { $ranks } { FORM($suit, case: "gen") }
wanted-in-colour =
    { $ranks } { $colour ->
        [red] красной
       *[black] чёрной
    } масти
wanted-in-other-suit = { $ranks } другой масти
wanted-in-any-suit = { $ranks }

## A pile has the cases "to", "from" and "in", each with its preposition.

pile-name =
    { $case ->
        [to]
            { $kind ->
                [tableau] на поле
                [column] в столбец
                [foundation] в дом
                [cell] в ячейку
                [reserve] в резерв
                [waste] в сброс
                [stock] в колоду
               *[pile] в стопку
            }
        [from]
            { $kind ->
                [tableau] с поля
                [column] из столбца
                [foundation] из дома
                [cell] из ячейки
                [reserve] из резерва
                [waste] из сброса
                [stock] из колоды
               *[pile] из стопки
            }
        [in]
            { $kind ->
                [tableau] на поле
                [column] в столбце
                [foundation] в доме
                [cell] в ячейке
                [reserve] в резерве
                [waste] в сбросе
                [stock] в колоде
               *[pile] в стопке
            }
       *[nom]
            { $kind ->
                [tableau] поле
                [column] столбец
                [foundation] дом
                [cell] ячейка
                [reserve] резерв
                [waste] сброс
                [stock] колода
               *[pile] стопка
            }
    }
pile-numbered = { pile-name } { $number }
# Words up to ten, and figures above. The case "dat" is the one after «по»: «по одной», «по две».
number-spelled =
    { $case ->
        [gen]
            { $count ->
                [1]
                    { $gender ->
                        [feminine] одной
                       *[masculine] одного
                    }
                [2] двух
                [3] трёх
                [4] четырёх
                [5] пяти
                [6] шести
                [7] семи
                [8] восьми
                [9] девяти
                [10] десяти
               *[other] { $count }
            }
       *[nom]
            { $count ->
                [1]
                    { $gender ->
                        [feminine]
                            { $case ->
                                [acc] одну
                                [dat] одной
                               *[nom] одна
                            }
                       *[masculine] один
                    }
                [2]
                    { $gender ->
                        [feminine] две
                       *[masculine] два
                    }
                [3] три
                [4] четыре
                [5] пять
                [6] шесть
                [7] семь
                [8] восемь
                [9] девять
                [10] десять
               *[other] { $count }
            }
    }
