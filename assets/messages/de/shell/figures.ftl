time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
figure-moves = Züge
figure-time = Zeit
figure-score = Punkte
figure-strokes = Schläge
figure-money = Geld
