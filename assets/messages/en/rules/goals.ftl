## What wins. $suits is such as "in suit".

goal-foundations =
    { $foundations ->
        [1] the foundation
       *[other] the { count-foundations }
    }
goal-all-home = Move every card to { goal-foundations }.
goal-all-home-from-aces = Move every card to { goal-foundations }, building each from ace to king { $suits }.
goal-clear-tableau = Clear the tableau by playing its cards to { the-foundations }. Cards left anywhere else do not matter.
goal-clear-stock = Use up the stock: the game is won as soon as its last card is dealt.
goal-runs = Sort all the cards into { count-piles } on the tableau, each running from king down to ace { $suits }.
goal-clear-waste = Find a place for every card: the game is won once the stock and the waste are both empty.
goal-suits-and-home = Move all the { $suit } to the foundation, and sort each other suit into a pile on the tableau, running from king down to ace.
goal-fill-homes = Build { count-cards } on { the-foundations }. The others do not matter.
goal-fill-homes-kings = No foundation takes a king, so one that lands on the tableau stays there for good.
goal-ranks = Sort the cards into thirteen piles, each holding the four cards of one rank.
goal-ranks-finished = A pile that holds all four cards of a rank is finished, and cannot be broken up.

goal-all-home-trait = every card must be cleared
goal-clear-tableau-trait = only the tableau must be cleared
goal-clear-stock-trait = won by using up the stock
goal-runs-trait = finished runs stay on the tableau
goal-clear-waste-trait = won by placing every drawn card
goal-suits-trait = finished suits stay on the tableau
goal-fill-homes-trait = some cards never go home
goal-ranks-trait = won by sorting the ranks

## The score. $deed is one of the noun phrases that follow.

score-rule = You score { $points } for { $deed }.
score-rule-with-turns = You score { $points } for { $deed }, and { $perTurn } for each tableau card turned face up.
score-win-bonus = A win adds { $bonus }, less 1 for each move that it took.
score-all-home = each card that you get to a foundation
score-clear-tableau = each card cleared from the tableau
score-clear-stock = each card that leaves the stock
score-runs = each card that you bring into order on a king at the bottom of a pile
score-clear-waste = each card that you play from the waste
score-fill-homes = { score-all-home }
score-suits = each card that you bring into order, in suit, on a king at the bottom of a pile
score-suits-and-home = each card that you get to the foundation or into order on its king
score-ranks = each card in a finished pile

## Why a move was refused.

refusal-finished-pile = That pile is finished.
