## A game's clock, as in "4:07" and "1:04:07".

time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }

## The names of a game's figures, in the status line and on the win panel.

figure-moves = Moves
figure-time = Time
figure-score = Score
# Golf's score, in which the lowest is best.
figure-strokes = Strokes
figure-money = Money
