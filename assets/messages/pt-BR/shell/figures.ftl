time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }

figure-moves = Jogadas
figure-time = Tempo
figure-score = Pontos
figure-strokes = Tacadas
figure-money = Dinheiro
