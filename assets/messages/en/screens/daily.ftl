## The calendar of daily challenges.

calendar-title = Daily Challenge
calendar-current-streak = Current streak
calendar-longest-streak = Longest streak
calendar-days-won = Days won
calendar-today = Today
calendar-month-before = Month before
calendar-month-after = Month after
calendar-mark =
    { $mark ->
        [won] Won on the day
        [late] Won later
        [tried] Tried
        [missed] Missed
       *[open] Not yet played
    }
# A day, as screen readers hear it.
calendar-day = { $date }, { $game }: { calendar-mark }

## The chosen day, beside the calendar.

calendar-chosen-day = The chosen day
calendar-chosen-today = Today · { $date }
# How hard the day's deal is.
calendar-level =
    { $level ->
        [gentle] Gentle
       *[moderate] Moderate
        [tough] Tough
    }
calendar-rules-of = Rules of { $game }
calendar-assisted = Assisted
calendar-invitation-tried = Your game is as you left it. This deal can be won.
calendar-invitation-today = Everyone gets the same deal today, and it can be won.
calendar-invitation-past = You can still win this one, though it will not add to a streak.
calendar-play = Play
calendar-continue = Continue
calendar-play-again = Play Again

## A won challenge, beside the solver's win.

comparison-you = You
comparison-solver = Solver
comparison-moves =
    { $count ->
        [one] <b>{ $count }</b> move
       *[other] <b>{ $count }</b> moves
    }
comparison-matched = You matched the solver.
comparison-better =
    { $gap ->
        [one] You beat the solver by { $gap } move.
       *[other] You beat the solver by { $gap } moves.
    }
# $gap - A number of moves.
comparison-worse = The solver took { $gap } fewer, seeing every card.
comparison-copy = Copy Result

## The lines that Copy Result gives, to send to a friend.

daily-result-title = Baize daily challenge, { $date }
daily-result-moves =
    { $moves ->
        [one] ♠ { $game } won in { $moves } move (solver: { $solverMoves })
       *[other] ♠ { $game } won in { $moves } moves (solver: { $solverMoves })
    }
# Follows that line, after a dot.
daily-result-assisted = assisted
# $days - Two or more.
daily-result-streak = { $days } days in a row
