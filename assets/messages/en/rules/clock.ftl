clock-set-up = Twelve piles of four face-down cards stand at the hours of a clock, with a thirteenth in the middle. The top card of the middle pile is turned up.
clock-rule = Put the turned card face up under the pile for its rank: aces at one o’clock, twos at two, and so on to jacks at eleven and queens at twelve. Kings go in the middle.
clock-next-card = Then turn the top card of that pile, and place it in the same way.
clock-last-king = The fourth king leaves no card to turn, so you win only if it comes last. There are no choices: the deal decides the game.

clock-gist = place each card at its hour before the fourth king turns up

## Its own goal and shape. A score- message is a $deed of score-rule.

goal-clock = Bring every card to its own hour before the fourth king ends the game.
goal-clock-trait = won with every card at its hour
score-clock = each card placed
shape-clock = a clock face of twelve piles, with a thirteenth in the middle
faces-one-up = only one card face up

## Why a move was refused.

refusal-clock-card = Only the card just turned can be moved.
refusal-clock-hour = A card goes to the pile of its own rank: ace at one, queen at twelve.
