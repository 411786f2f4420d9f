time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }

figure-moves = Coups
figure-time = Temps
figure-score = Score
figure-strokes = Score golf
figure-money = Argent
