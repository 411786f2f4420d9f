## Cards that leave a line together, as in Decade and Royal Marriage. $totals is a list of numbers.

stretches-total-rule = Discard any unbroken stretch of two or more cards that add up to { LIST($totals, type: "disjunction") }. An ace counts 1, and a jack, queen or king 10. The line then closes up.
stretches-between-rule =
    { $cards ->
        [1] Discard a card if the cards on either side of it share a suit or a rank. The line then closes up.
        [2] Discard one card, or two that lie side by side, if the cards on either side of them share a suit or a rank. The line then closes up.
       *[other] Discard up to { count-cards } that lie side by side, if the cards on either side of them share a suit or a rank. The line then closes up.
    }
stretches-picking =
    { $by ->
        [between] Pick the first and the last of the cards to discard. If a card could leave either alone or with its neighbour, pick it a second time to discard it alone.
       *[total] Pick the first and the last card of the stretch.
    }
stretches-total-gist = discard stretches of a line that add up to { LIST($totals, type: "disjunction") }
stretches-between-gist = discard what lies between two cards of one suit or rank
stretches-royal-goal = Bring the queen and the king of hearts together, by discarding every card between them.

dealing-royal-ends = The queen of hearts is always the first card dealt, and the king of hearts the last.
dealing-royal-ends-trait = the queen and king of hearts are its ends

## Why a move was refused.

refusal-no-stretches = Cards do not leave in stretches in this game.
refusal-stretch-of-one = A stretch runs from one card to another.
refusal-not-in-line = Only cards of the line can be discarded.
refusal-line-is-fixed = Cards never change places in the line.
refusal-wrong-total = A stretch must be two or more cards that add up to { LIST($totals, type: "disjunction") }.
refusal-stretch-too-long = At most { count-cards } can leave at a time.
refusal-not-between = The cards on either side must share a suit or a rank.
