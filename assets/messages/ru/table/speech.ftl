table-name = Карточный стол
table-piles = стопки
table-pile = стопка
table-card = карта
table-how-to-play = Стрелки — переход между стопками. Enter делает ход картой, пробел берёт и кладёт её, D берёт из колоды. Вопросительный знак — список всех клавиш.
speech-pile = { CAPITALISE($pile) }: { LIST($facts, style: "narrow") }
speech-empty = пусто
speech-empty-stock = пусто, можно начать заново
speech-empty-takes = пусто, принимает { FORM($card, case: "acc") }
speech-empty-sign = пусто, надпись «{ $sign }»
speech-cards =
    { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }
speech-beneath = ниже ещё { NUMBER($count) }
speech-face-down = закрытых: { NUMBER($count) }
speech-covered = накрыта
speech-redeal = Пересдача: { $caption }
speech-picked-up =
    Вы взяли { FORM($card, case: "acc") }{ $more ->
        [0] .
       *[other] { " " }и ещё { $more }.
    }
speech-targets = Можно положить { LIST(FORM($piles, case: "to"), style: "narrow") }.
speech-no-target = Положить некуда.
speech-put-back = Возвращено на место.
speech-picked = Выбрано: { $cards }.
speech-picked-mates = Подойдёт { LIST($cards, type: "disjunction") }.
speech-picked-whole = Выберите ещё раз, чтобы сделать ход.
speech-picked-no-mate = Подходящих карт нет.
speech-route = { CAPITALISE(FORM($from, case: "from")) } { FORM($to, case: "to") }.
speech-route-pair = { CAPITALISE($from) } и { $to }.
speech-route-set = { CAPITALISE($piles) }.
speech-deal = { $game }, расклад { $deal }.
speech-brought = { $game }, загруженный расклад.
speech-moved =
    { CAPITALISE($card) }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    } — { FORM($pile, case: "to") }.
speech-moved-pair = { CAPITALISE($card) } и { $other } — { FORM($pile, case: "to") }.
speech-moved-set = { CAPITALISE($cards) } — { FORM($pile, case: "to") }.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Из колоды: { $card }.
speech-restocked =
    { $count } { $count ->
        [one] карта вернулась
        [few] карты вернулись
       *[other] карт вернулись
    } в колоду.
speech-redealt = Карты пересданы.
speech-turned-up = Открыто: { $card }.
speech-more-moves =
    Ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
speech-undone = Ход отменён.
speech-redone = Ход возвращён.
speech-won = Вы выиграли.
