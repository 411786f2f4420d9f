place-discards = Отбой
place-king-to-ace = { $king }–{ $ace }
place-run = Цепочка
place-any = Любая
place-choose = Выбор
place-dealt-later = Позже
place-up-to = До { $rank }
place-direction =
    { $direction ->
        [down] Вниз
       *[up] Вверх
    }
place-leaps =
    { $direction ->
        [down] Вниз
       *[up] Вверх
    } на { $step }
place-hour =
    { $rank ->
        [A] Тузы
        [J] Валеты
        [Q] Дамы
        [K] Короли
       *[other]
            { $number ->
                [2] Двойки
                [3] Тройки
                [4] Четвёрки
                [5] Пятёрки
                [6] Шестёрки
                [7] Семёрки
                [8] Восьмёрки
                [9] Девятки
               *[other] Десятки
            }
    }
notation-not-a-move = Это не ход. Ходы записываются так: s, w-t3, t2-t5:3 или t1+t4.
notation-no-such-pile = В этом пасьянсе нет стопки { $pile }.
notation-bad-count =
    Одним ходом нельзя взять { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
deal-pile-count = Стопок в раскладе { $count }, а нужно { $due }.
deal-card-list =
    { $isCut ->
        [true] { $cards } и другие
       *[false] { $cards }
    }
deal-wrong-cards =
    В раскладе должны быть все карты пасьянса ({ $count }). { $fault ->
        [extra] Лишние: { $extra }.
        [missing] Не хватает: { $missing }.
       *[both] Лишние: { $extra }; не хватает: { $missing }.
    }
deal-pile-size =
    В стопке { $pile } — { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }, а нужно { $due }.
deal-cell-count =
    В ячейках { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }, а нужно { $due }.
deal-home-count =
    В домах { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }, а нужно { $due }.
deal-home-card = Карту { $card } нельзя сдать в { $pile }.
deal-wrong-ends = Расклад должен начинаться с QH и кончаться KH, а не { $first } и { $last }.
deal-wrong-throne = Оба короля пик должны лежать в t1.
deal-too-many-piles = Стопок в «{ $key }» — { $count }, а в пасьянсе их { $due }.
deal-not-a-line = Это не строка позиции. { $cause }
deal-no-stock = В «stock» есть карты, но в этом пасьянсе нет колоды.
deal-not-a-card = «{ $text }» в стопке { $pile } — не карта.
position-pile-overfull =
    Стопка { $pile } вмещает { $most } { $most ->
        [one] карту
        [few] карты
       *[other] карт
    }, а в ней { $count }.
position-gone-from-under = Место { $pile } пусто, хотя его ещё накрывает карта.
position-card-misplaced = Карта { $card } не может лежать на этом месте в стопке { $pile }.
position-part-run = Дом { $pile } принимает только полную цепочку.
position-no-base = Нужна карта в доме или ключ «baseRank» с рангом, с которого начинаются дома.
position-stock-overfull = В колоде и сбросе слишком много карт: { $count }, а при раздаче туда попадает { $most }.
position-disorder = В стопке { $pile } больше закрытых или неупорядоченных карт, чем могло остаться в игре.
position-none-face-down = В стопке { $pile } есть закрытая карта, а в этом пасьянсе все карты сдаются открытыми.
position-top-face-down = Верхняя карта стопки { $pile } не может быть закрытой.
position-pass = В этом пасьянсе «pass» не может быть больше { $most }.
position-redeals = В этом пасьянсе «redeals» не может быть больше { $most }.
position-no-counter = В этом пасьянсе нет счётчика «{ $name }».
position-no-waste = В «waste» есть карты, но в этом пасьянсе нет сброса.
game-unknown = Пасьянса с идентификатором «{ $id }» нет.
game-newer-rules = Эта партия в пасьянс «{ $game }» сыграна по правилам из более новой версии Baize.
