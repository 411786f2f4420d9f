## Montana and its relatives. $rank is the rank that starts a row.

gaps-goal = Arrange each row as one suit in order, from { $rank } on the left to king.
gaps-rule = A gap takes the card that follows its left-hand neighbour in the same suit: the gap after the five of clubs takes the six of clubs. That card may come from anywhere, and leaves a new gap behind it.
gaps-row-start = A gap at the start of a row takes { FORM($rank, article: "indefinite") } of any suit. A gap after a king, or after another gap, takes nothing.

gaps-gist = slide cards into gaps to order the suits
gaps-row-start-trait = rows start with { FORM($rank, form: "plural") }

## Its own goal, deals and redeals. A score- message is a $deed of score-rule.

goal-rows-trait = won by ordering the rows
score-rows = each card that you bring into order from the start of its row
dealing-aces-out = The aces are then taken out of the game, leaving gaps.
dealing-aces-to-first-column = The first column is dealt empty; the aces then move into it, leaving gaps where they lay.
dealing-aces-in-first-column = The aces fill the first column, and the second is left empty to make the gaps.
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
