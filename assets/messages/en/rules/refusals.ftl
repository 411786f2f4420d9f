## Why a move was refused, in any game. Each is one line, and none names a face-down card.
## $wanted is the cards that would fit, with their article: "a red six".

refusal-face-down = Face-down cards cannot be moved.
refusal-one-at-a-time = Only one card can be moved at a time here.
refusal-same-pile = Those cards are already there.
refusal-no-card = There is no card there.
# $pile (String) - As a move spells it, such as "t1".
refusal-too-few-cards = Pile { $pile } does not hold { $count } cards.
refusal-takes-no-cards = Cards cannot be played to the { $pile }.
refusal-spaces-stay-empty = In this game, spaces stay empty.
refusal-nothing-fits = Nothing can go on the { $card }.
refusal-misfit = Only { $wanted } can go on the { $card }.
refusal-game-won = The game is already won.
