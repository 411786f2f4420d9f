score-gain = +{ $amount }
status-run = Sequência

score-hints =
    { $count } { $count ->
        [1] dica
       *[other] dicas
    }
score-undos =
    { $count } { $count ->
        [1] jogada desfeita
       *[other] jogadas desfeitas
    }
score-clean-win = Sem dicas e sem desfazer

bankroll-stands = Saldo { $money }
bankroll-left-out = Partida fora do saldo
bankroll-no-winnings = Ganhos fora do saldo
consent-bankroll = Os ganhos dela não entram no seu saldo, mas as perdas entram.

win-points = { $points } pelo jogo
win-time-penalty = −{ $points } pelo tempo
win-time-bonus = +{ $points } de bônus
win-too-many-hints = Partida com mais de { SPELL($most, gender: "feminine") } dicas não vale recorde
win-best-score =
    { $also ->
       *[none] Seu recorde de pontos
        [time] Seu recorde de pontos e de tempo
        [moves] Seu recorde de pontos e de jogadas
        [both] Seu recorde de pontos, tempo e jogadas
    }
win-score-to-beat = Recorde: { $score }
