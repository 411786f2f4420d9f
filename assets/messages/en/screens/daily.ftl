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
# Follows that, where the quick or the hard challenge has been won. $tiers is a list of their names.
calendar-day-extras = { $day }. Also won: { LIST($tiers) }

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
calendar-challenges = The day's challenges
calendar-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
calendar-assisted = Assisted
calendar-invitation-tried = Your game is as you left it. This deal can be won.
calendar-invitation-today = Everyone gets the same deal today, and it can be won.
calendar-invitation-past = You can still win this one, though it will not add to a streak.
calendar-invitation-extra =
    { $isTried ->
        [true] Your game is as you left it. The goal can be met from the start.
       *[false] The goal can be met. It counts towards the month's badge.
    }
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

## A month's badges. Each $count is of challenges, three to a day.

calendar-badges = The month's badges
calendar-badge-name =
    { $badge ->
        [bronze] bronze
        [silver] silver
        [gold] gold
       *[perfect] perfect
    }
calendar-badge-earned =
    { $badge ->
        [bronze] A bronze month
        [silver] A silver month
        [gold] A gold month
       *[perfect] A perfect month
    }
calendar-won-in-month =
    { $count ->
        [0] Three challenges a day
       *[other] { $count } won in the month
    }
calendar-badge-next = { $count } to go for { calendar-badge-name }
calendar-badge-all = All { $count } challenges won
calendar-badge =
    { $isEarned ->
        [true] The { calendar-badge-name } badge, earned with { $count } challenges
       *[false] The { calendar-badge-name } badge takes { $count } challenges
    }
