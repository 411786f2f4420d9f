## Salic Law.

goal-kings-left = Move every card but the kings to { goal-foundations }.
goal-kings-left-trait = won with only the kings left
score-kings-left = each card that you get to a foundation
stock-to-king-piles-trait = the stock deals onto the newest king
king-piles-set-up = The tableau, the main playing area, has places for { count-piles }. A king begins the first.
king-piles-dealing = Whenever you like, deal one card from the stock. It goes face up on the newest pile, unless it is a king, which begins the next.
king-piles-rule = The top card of any pile may go to a foundation, or onto a king that has nothing on it. Kings never move, and there is no other building.
king-piles-foundations = A foundation may be used only once the pile beneath it has begun.
king-piles-gist = deal onto one king after another, and play home what you can
king-piles-trait = any card goes on a bare king

# $pile (String) - As a move spells it.
deal-needs-king = Pile { $pile } must be dealt a king.

refusal-king-stays = Kings never move in this game.
refusal-bare-king-only = A card can be put only on a king that has nothing on it.
refusal-pile-not-begun = That foundation opens when a king begins the pile beneath it.
