score-gain = +{ $amount }
status-run = Cadena

score-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
score-undos =
    { $count ->
        [one] { $count } jugada deshecha
       *[other] { $count } jugadas deshechas
    }
score-clean-win = Sin pistas ni deshacer

bankroll-stands = Saldo: { $money }
bankroll-left-out = No cuenta para el saldo
bankroll-no-winnings = La ganancia no va al saldo
consent-bankroll = Lo que ganes no contará para tu saldo, pero lo que pierdas, sí.

win-points = { $points } por el juego
win-time-penalty = −{ $points } por tiempo
win-time-bonus = +{ $points } de bonificación
win-too-many-hints = Con más de { SPELL($most) } pistas no hay récord
win-best-score =
    { $also ->
       *[none] Tu récord de puntos
        [time] Tu récord de puntos y de tiempo
        [moves] Tu récord de puntos y de jugadas
        [both] Tu récord de puntos, de tiempo y de jugadas
    }
win-score-to-beat = Récord: { $score }
