## The right to play a buried card.

buried-draws-rule = { CAPITALISE($often) } in the game, at any time, you may draw a buried card out of its pile and play it at once, to a foundation or onto another pile. The cards around it keep their order. Drag the card to do so: a click never spends a draw.
buried-draws-often = { count-times }
buried-draws-detail =
    { $count ->
        [one] one buried card may move
       *[other] { SPELL($count) } buried cards may move
    }
buried-draws-none-trait = buried cards stay put

prompt-buried-draws =
    { $count ->
        [one] You may still draw out one buried card.
       *[other] You may still draw out { $count } buried cards.
    }
hint-draws-buried = Spends a draw on the buried { $card }

refusal-no-buried-draws = In this game, a buried card cannot be drawn out.
refusal-no-buried-draws-left = You have no draws of a buried card left.
refusal-not-buried = There is no buried tableau card there.
refusal-buried-draw-target = A buried card must go to a foundation or onto another pile.
refusal-buried-draw-misfit = A buried card can be drawn out only to a place where it fits.
