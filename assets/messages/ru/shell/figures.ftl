time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
figure-moves = Ходы
figure-time = Время
figure-score = Счёт
figure-strokes = Удары
figure-money = Деньги
