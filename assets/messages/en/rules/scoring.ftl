## Klondike's standard score. $earnings and $costs are lists of the phrases that follow.

standard-rule = You score { $earnings }.
standard-rule-with-costs = You score { $earnings }. You lose { $costs }, but the score stops at zero.
standard-home = { $points } for each card that you move to a foundation
standard-from-waste = { $points } for each that you move from the waste to the tableau
standard-turned = { $points } for each tableau card turned face up
standard-take-back = { $points } for taking a card back from a foundation
# $free (Number) - How many times the waste may be turned over at no cost.
standard-recycle =
    { $free ->
        [0] { $points } each time that you turn the waste over
       *[other] { $points } each time that you turn the waste over after the first { SPELL($free) }
    }
standard-clock = With timed scoring, which you can turn on in Settings, every { $seconds } seconds cost { $cost } points, and a win that takes over { $bonusAfter } seconds adds { $bonus } divided by its seconds.

## The other schemes.

countdown-rule =
    { $deals ->
        [true] You start with { $start } points, and each finished run adds { $perRun }. Each move costs 1, but dealing is free. An undo costs 1 more, and does not refund the move.
       *[false] You start with { $start } points, and each finished run adds { $perRun }. Each move costs 1. An undo costs 1 more, and does not refund the move.
    }
peaks-rule = Cards played one after another make a run: the first scores { $first }, the second { $second }, the third { $third }, and so on. Using the stock is free, but ends the run. The first peak that you clear adds { $firstPeak }, the second { $secondPeak } and the last { $lastPeak }.
# $rows is a list of numbers.
rows-rule = You score { $points } for each discard, whether of a pair or a single card. Each row that you clear adds more, from the bottom one up: { $rows }.
strokes-rule = The score is in strokes, and the lowest is best. Each card left on the tableau is a stroke. If you clear it, each card left in the stock takes a stroke off, for a score below zero.
# $values is a list of the next phrase.
loot-rule = A card played from the tableau scores by its rank: { LIST($values) }. A joker scores nothing.
# $ranks - As the cards print them.
loot-value = { $points } for { LIST($ranks, type: "disjunction") }
mine-rule = Each card on the foundation scores its value, from 1 for the ace to 13 for the king. Each finished suit on the tableau scores { $perSuit }.
