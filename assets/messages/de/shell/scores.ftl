score-gain = +{ $amount }
status-run = Folge
score-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
score-undos =
    { $count ->
        [one] { $count } Rücknahme
       *[other] { $count } Rücknahmen
    }
score-clean-win = Ohne Tipp und Rücknahme
bankroll-stands = Konto { $money }
bankroll-left-out = Zählt nicht fürs Konto
bankroll-no-winnings = Gewinn nicht aufs Konto
consent-bankroll = Ein Gewinn kommt dann nicht auf dein Konto, ein Verlust aber schon.
win-points = { $points } fürs Spiel
win-time-penalty = −{ $points } für die Zeit
win-time-bonus = +{ $points } Bonus
win-too-many-hints = Mit mehr als { SPELL($most) } Tipps gibt es keinen Rekord
win-best-score =
    { $also ->
       *[none] Dein Punkterekord
        [time] Dein Rekord bei Punkten und Zeit
        [moves] Dein Rekord bei Punkten und Zügen
        [both] Dein Rekord bei Punkten, Zeit und Zügen
    }
win-score-to-beat = Rekord: { $score }
