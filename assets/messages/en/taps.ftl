## Why a click on a card plays nothing.

tap-no-card = That card is not on the table.
# $card - Its name, as in card-name.
tap-nowhere = The { $card } has nowhere to go.
# Where several foundations build both up and down.
tap-no-neighbour =
    { $suits ->
        [color] A card goes on a foundation whose top card is of its colour, and one rank higher or lower.
        [suit] A card goes on a foundation whose top card is of its suit, and one rank higher or lower.
        [alternate] A card goes on a foundation whose top card is of the other colour, and one rank higher or lower.
        [other-suit] A card goes on a foundation whose top card is of another suit, and one rank higher or lower.
       *[any] A card goes on a foundation whose top card is one rank higher or lower.
    }
