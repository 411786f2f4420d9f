## Piles that are refilled as part of the move that empties them.

# Stands after "from". The waste is "your hand" where each drawn card must be placed.
refill-source =
    { $source ->
        [right] the pile to the right
        [reserve] the reserve
        [tallest-reserve] the tallest reserve pile
        [hand] your hand
        [waste] the waste
       *[stock] the stock
    }
refill-sources = { $first }, or else { $rest }
# For the reserve, the sentence before has spoken of a card that is played from it.
refill-subject =
    { $place ->
        [reserve] Its place
       *[tableau] An empty pile
    }
refill-rule = { refill-subject } is refilled at once from { $sources }.
refill-rule-with-cards = { refill-subject } is refilled at once with { count-cards } from { $sources }.
refill-from-right = { refill-subject } at once takes the run on top of the pile to its right, which may empty that pile in turn.
# Between reserve piles of the same height.
refill-tie = A tie goes to the left.
refill-draws-packet = The stock is drawn as usual for this, and the last card turned is taken.
refill-skims-aces = An ace among them goes straight to a foundation, and another card takes its place.
refill-until-placing = This stops for good when you first put a card on the tableau yourself.

refill-detail = spaces refill
refill-trait = spaces refill from { $sources }
refill-none-trait = spaces do not refill themselves

## Why a move was refused.

refusal-stock-refills-only = The stock only fills spaces, and does so by itself.
