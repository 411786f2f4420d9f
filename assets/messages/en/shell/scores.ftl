## On the table.

# $amount (String) - Such as "10" or "$5".
score-gain = +{ $amount }
# In TriPeaks: how many cards have been played since the last draw.
status-run = Run

## The help that a game took.

score-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
score-undos =
    { $count ->
        [one] { $count } undo
       *[other] { $count } undos
    }
score-clean-win = No hints or undos

## The bankroll: the money won and lost in games played for stakes.

# $money (String) - Such as "−$12".
bankroll-stands = Bankroll { $money }
# These two are short, for the status line. To bank is to count towards the bankroll.
bankroll-left-out = This game won't be banked
bankroll-no-winnings = Winnings won't be banked
consent-bankroll = Its winnings won't count towards your bankroll, but a loss will.

## The win panel.

# $points (String) - The score before the clock's part in it.
win-points = { $points } for play
# $points (String)
win-time-penalty = −{ $points } for time
# $points (String)
win-time-bonus = +{ $points } bonus
win-too-many-hints = A game with over { SPELL($most) } hints sets no best
# $also - What else is the player's best.
win-best-score =
    { $also ->
       *[none] Your best score
        [time] Your best score and time
        [moves] Your best score and fewest moves
        [both] Your best score, best time and fewest moves
    }
# $score (String) - The player's best, which this win did not reach.
win-score-to-beat = Best score { $score }
