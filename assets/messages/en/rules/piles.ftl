## How a row of piles is dealt: noun phrases, such as "seven piles of four cards".

piles-empty =
    { $piles ->
        [one] { SPELL($piles) } empty pile
       *[other] { SPELL($piles) } empty piles
    }
piles-single-card = a single card
piles-equal = { count-piles } of { count-cards }
# $first and $rest - Each another phrase of this group.
piles-two-kinds = { $first } and { $rest }
# "four piles of six cards and six of five"
# $first - Another phrase of this group. $piles and $cards are those of the rest of the row.
piles-two-sizes = { $first } and { SPELL($piles) } of { SPELL($cards) }
# $cards and $last - The cards in the first pile and in the last.
piles-rising = { count-piles } rising from { count-cards } to { SPELL($last) }
piles-falling = { count-piles } falling from { count-cards } to { SPELL($last) }
# $sizes - A number for each pile.
piles-listed =
    { count-piles } of { $sizes } { $last ->
        [1] card
       *[other] cards
    }

# $layout - A phrase of this group, or a shape such as "a pyramid of seven rows".
piles-all-face-up = { $layout }, all face up
piles-with-faces = { $layout }, with { $faces }

## Which of their cards can be seen. Each stands after "with", or alone as a trait.

faces-all-up = every card face up
faces-single-up = the card face up
faces-alternate =
    { $isOnePile ->
        [true] the top card and every second card below it face up
       *[false] the top card of each pile and every second card below it face up
    }
faces-top-up =
    only the top { $cards ->
        [1] card
       *[other] { count-cards }
    } { $isOnePile ->
        [true] face up
       *[false] of each pile face up
    }
faces-bottom-cards =
    { $cards ->
        [1] the bottom card
       *[other] the bottom { count-cards }
    }
faces-bottom-down = { faces-bottom-cards } of each pile face down
faces-first-piles-down =
    { faces-bottom-cards } of the first { $piles ->
        [1] pile
       *[other] { count-piles }
    } face down
faces-last-piles-down =
    { faces-bottom-cards } of the last { $piles ->
        [1] pile
       *[other] { count-piles }
    } face down
# $counts - A number for each pile.
faces-listed-down = the bottom { $counts } cards face down, pile by pile
faces-bottom-row-up = only the bottom row face up
