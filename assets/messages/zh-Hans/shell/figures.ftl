time-in-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
time-in-hours = { $hours }:{ NUMBER($minutes, minimumIntegerDigits: 2) }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
figure-moves = 步数
figure-time = 用时
figure-score = 得分
figure-strokes = 杆数
figure-money = 金额
