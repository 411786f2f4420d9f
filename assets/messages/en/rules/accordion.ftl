accordion-rule = A card or pile may move onto the one just before it in the line, or the one three places before it, if their top cards share a suit or a rank.
accordion-whole-piles = A pile always moves whole, and only its top card counts. The line then closes up.

accordion-gist = fold a line of cards into one pile, matching suit or rank

## Its own goal. A score- message is a $deed of score-rule.

goal-one-pile = Fold the whole deck into a single pile.
goal-one-pile-trait = won with one pile left
score-one-pile = each fold

## Why a move was refused.

refusal-accordion-reach = A pile moves one or three places back along the line.
refusal-accordion-match = The two top cards must share a suit or a rank.
