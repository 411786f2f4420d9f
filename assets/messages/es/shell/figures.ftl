time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }

figure-moves = Jugadas
figure-time = Tiempo
figure-score = Puntos
figure-strokes = Golpes
figure-money = Dinero
