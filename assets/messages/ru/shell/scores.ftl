score-gain = +{ $amount }
status-run = Цепочка
score-hints =
    { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[other] подсказок
    }
score-undos =
    { $count } { $count ->
        [one] отмена
        [few] отмены
       *[other] отмен
    }
score-clean-win = Без подсказок и отмен
bankroll-stands = Банк: { $money }
bankroll-left-out = Партия вне банка
bankroll-no-winnings = Выигрыш вне банка
consent-bankroll = Выигрыш в банк не пойдёт, а проигрыш будет учтён.
win-points = { $points } за игру
win-time-penalty = −{ $points } за время
win-time-bonus = +{ $points } премия
win-too-many-hints = Подсказок больше { SPELL($most, case: "gen") }: рекорд не засчитан
win-best-score =
    Ваш рекорд по { $also ->
       *[none] очкам
        [time] очкам и времени
        [moves] очкам и ходам
        [both] очкам, времени и ходам
    }
win-score-to-beat = Рекорд: { $score }
