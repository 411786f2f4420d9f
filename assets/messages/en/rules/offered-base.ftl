## The stock offers cards for the base rank. $cards is how many, at most.

offers-rule =
    { $cards ->
        [one] First turn the top card of the stock, and start a foundation with it. Nothing else moves until then.
       *[other] First turn the top card of the stock. Either start a foundation with it, or use the stock again to put it underneath and turn the next. You see { count-cards } at most, and must take the last. Nothing else moves until you have taken one.
    }
offers-detail = choose the base
offers-trait = the stock offers { count-cards } for the base
offers-none-trait = the stock offers no base card

hint-offers-base = Turns a card that could be the base
hint-takes-base = Takes the { $card } as the base

refusal-offer-first = First start a foundation with a card turned from the stock.
refusal-last-offer = That is the last card on offer: start a foundation with it.

prompt-turn-offer = Turn a card from the stock: its rank may start the foundations.
# $count - How many more cards may be turned.
prompt-offer =
    { $count ->
        [0] This is the last card on offer: start a foundation with it.
        [one] Start a foundation with this card, or turn one last card instead.
       *[other] Start a foundation with this card, or turn another: { $count } more are on offer.
    }
