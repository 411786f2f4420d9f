score-gain = +{ $amount }
status-run = Série

score-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
score-undos =
    { $count ->
        [one] { $count } annulation
       *[other] { $count } annulations
    }
score-clean-win = Sans indice ni annulation

bankroll-stands = Cagnotte { $money }
bankroll-left-out = Partie hors cagnotte
bankroll-no-winnings = Gains hors cagnotte
consent-bankroll = Ses gains n’iront pas dans votre cagnotte, mais une perte y sera comptée.

win-points = { $points } pour le jeu
win-time-penalty = −{ $points } pour le temps
win-time-bonus = +{ $points } de bonus
win-too-many-hints = Pas de record avec plus de { SPELL($most) } indices
win-best-score =
    { $also ->
       *[none] Votre meilleur score
        [time] Vos records de score et de temps
        [moves] Vos records de score et de coups
        [both] Vos records de score, de temps et de coups
    }
win-score-to-beat = Meilleur score : { $score }
