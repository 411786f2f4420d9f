refusal-face-down = Закрытые карты переносить нельзя.
refusal-one-at-a-time = Здесь карты переносятся только по одной.
refusal-same-pile = Эти карты уже там.
refusal-no-card = Там нет карты.
refusal-too-few-cards =
    В стопке { $pile } нет { $count } { $count ->
        [one] карты
       *[other] карт
    }.
refusal-takes-no-cards = Класть карты { FORM($pile, case: "to") } нельзя.
refusal-spaces-stay-empty = В этом пасьянсе пустые места не заполняются.
refusal-nothing-fits = На { FORM($card, case: "acc") } ничего положить нельзя.
refusal-misfit = На { FORM($card, case: "acc") } ложится только { $wanted }.
refusal-game-won = Партия уже выиграна.
