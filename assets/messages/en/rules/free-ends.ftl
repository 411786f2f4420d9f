## More of a pile in play than its top card. $free is "ends" where the waste is spread.

free-ends-columns = Both the first and the last card of each column are free, and may go only to the foundations. Cards are never built on each other there.
free-ends-columns-gist = play from both ends of each column
free-ends-columns-trait = both ends of a column are free
free-ends-waste =
    { $free ->
        [ends] The waste is spread, and its oldest card is free too: it may pair with any free card, the newest of the waste included. The newest may also pair with the card just under it.
       *[top-two] The top card of the waste may also pair with the card just under it.
    }
free-ends-waste-trait =
    { $free ->
        [ends] both waste ends play
       *[top-two] the waste’s top two may pair
    }

early-refills-rule = Until you first deal from the stock, an emptied pile is refilled from it at once. After that, it stays empty until the next deal.
early-refills-trait = spaces refill until the first deal

## A waste that is built on, or whose cards must go home. $order and $example are as in building-rule.

built-waste-rule = The top card of a reserve pile may also be built on the waste, { $order }: { $example }.
built-waste-empty =
    { $comesRound ->
        [true] An empty waste takes any reserve card. Such cards come round again with the rest in the next pass.
       *[false] An empty waste takes any reserve card.
    }
built-waste-detail = build on the waste
built-waste-trait = the reserve is built on the waste, { $order }
forced-waste-rule =
    { $refills ->
        [true] Whenever the top card of the waste fits a foundation, it goes there by itself, and so on with the card under it. That comes before an empty pile is refilled, so a card that can go home never fills one.
       *[false] Whenever the top card of the waste fits a foundation, it goes there by itself, and so on with the card under it.
    }
waste-plain-trait = an ordinary waste
forced-waste-trait = the waste must go home

## Why a move was refused.

refusal-bottom-goes-home = The bottom card of a pile cannot be built on another.
refusal-no-separate-bottom = That pile is too short: name its cards from the top.
refusal-waste-takes-reserve = Only a card from the reserve can be built on the waste.
