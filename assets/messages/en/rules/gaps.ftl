## Montana and its relatives. $rank is the rank that starts a row.

gaps-goal = Arrange each row as one suit in order, from { $rank } on the left to king.
gaps-rule = A gap takes the card that follows its left-hand neighbour in the same suit: the gap after the five of clubs takes the six of clubs. That card may come from anywhere, and leaves a new gap behind it.
gaps-skipping-rule = A gap takes any higher card of its left-hand neighbour’s suit: the gap after the five of clubs takes any club from the six to the king. That card may come from anywhere, and leaves a new gap behind it.
gaps-row-start = A gap at the start of a row takes { FORM($rank, article: "indefinite") } of any suit. A gap after a king, or after another gap, takes nothing.

gaps-gist = slide cards into gaps to order the suits
gaps-skipping-detail = ranks may be skipped
gaps-skipping-trait = a gap takes any higher card of the suit
gaps-next-trait = a gap takes only the next card
# On a gap that takes this rank or a higher one. $rank is as a card prints it.
place-or-higher = { $rank }–K
gaps-row-start-trait = rows start with { FORM($rank, form: "plural") }

## Its own goal, deals and redeals. A score- message is a $deed of score-rule.

goal-rows-trait = won by ordering the rows
score-rows = each card that you bring into order from the start of its row
dealing-aces-out = The aces are then taken out of the game, leaving gaps.
dealing-aces-to-first-column = The first column is dealt empty; the aces then move into it, leaving gaps where they lay.
dealing-aces-in-first-column = The aces fill the first column, and the second is left empty to make the gaps.
dealing-first-column-empty = The first column is left empty to make the gaps.
dealing-first-column-empty-trait = the gaps start in the first column
dealing-aces-out-trait = the aces are removed to make the gaps
dealing-aces-to-first-column-trait = the aces move to the first column, leaving the gaps
dealing-aces-in-first-column-trait = the gaps start beside the aces
redeal-gaps = Cards that are in order from the start of their row stay put. The rest are shuffled and dealt back, leaving a gap just after the ordered part of each row.
redeal-scattered-gaps = Cards that are in order from the start of their row stay put. The rest are shuffled and dealt back, with the gaps falling at random.
redeal-gaps-trait = { redeal-detail } with a gap after each ordered part
redeal-scattered-gaps-trait = { redeal-detail } with gaps at random

## Why a move was refused.

refusal-not-a-gap = Cards move only into gaps.
refusal-row-misfit = Only { $wanted } can start a row.
refusal-gap-misfit = That gap takes only { $wanted }.
refusal-after-gap = Nothing can go after a gap.
refusal-after-king = Nothing can go after a king.
refusal-gap-takes-higher = That gap takes only a card above the { $card } in its suit.

## Maze, whose rows form one loop.

loop-goal = Arrange each suit in order from ace to queen, with no gap inside it. A suit may run on from one row to the next.
loop-set-up = Read like lines of a page, the rows form one loop: the last place is followed by the first.
dealing-kings-out = The deck is dealt into the first places and the kings are taken out, leaving gaps.
loop-rule = A gap takes the card that follows its left-hand neighbour in the same suit, or the card that comes before its right-hand neighbour. That card may come from anywhere, and leaves a new gap behind it.
loop-after-queen = A gap after a queen takes an ace of any suit.
loop-gist = join up the suits by filling gaps from either side
loop-trait = a gap looks at both its neighbours
# On a gap that takes either of two ranks, as cards print them.
place-either = { $rank } or { $other }
goal-loop-trait = won by joining up the suits
dealing-kings-out-trait = the kings are removed to make the gaps
score-loop = each card that you bring next to the one before it in its suit
hint-loop-joins = Puts the { $card } beside the { $other }
refusal-loop-misfit = That gap takes only { LIST($wanted, type: "disjunction") }.
refusal-loop-dead-gap = Nothing fits that gap until a card beside it changes.
