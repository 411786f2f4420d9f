## Valentine.

goal-clear-stock-and-waste = Get every card onto the tableau, so that the stock and the waste are both empty.
goal-clear-stock-and-waste-trait = won by emptying the stock and the waste
score-clear-stock-and-waste = each card that the tableau has gained
stock-to-circling-trait = the piles go back under the stock
circling-fills = While any pile is empty, using the stock fills the empty piles from the left: first with the card on the waste, then from the stock.
circling-turns = Otherwise it turns one card onto the waste, if that is empty. The card may be built on the tableau.
circling-gathers = Otherwise the piles go under the stock, unshuffled, to come out from right to left, each from its bottom card up. The card on the waste begins the first pile, and cards from the stock begin the others.
circling-gist = build runs that grow each time they go round through the stock

hint-circles =
    { $step ->
        [fill] Fills the empty piles
        [turn] Turns a card to the waste
       *[gather] Sends the piles under the stock, and deals anew
    }
