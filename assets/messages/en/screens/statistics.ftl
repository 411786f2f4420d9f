statistics-title = Statistics
statistics-hidden = Statistics are hidden
statistics-hidden-help = Your results are still being recorded.
statistics-show = Show Statistics
statistics-empty = No games yet
statistics-empty-help = A game is counted when you win it, or give it up for another deal.
statistics-past-games = Past Games
statistics-house-rules-apart = Games under house rules are counted apart from these.

## The list down the side.

statistics-all-games = All games
statistics-house-rules = House rules
statistics-games = Games
statistics-with-house-rules = With house rules

## Forgetting results.

statistics-reset = Reset…
statistics-reset-all-title = Reset all statistics?
# $variant - A game with any house rules.
statistics-reset-title = Reset { $variant }?
statistics-reset-confirm = Reset
statistics-reset-warning =
    { $count ->
        [one] This forgets { $count } past game for good.
       *[other] This forgets { $count } past games for good.
    } Your daily calendar and your games in progress are kept.
statistics-reset-awards = Awards and marks that came from those games go with them.

## The names of figures, and the heads of columns.

statistics-game = Game
statistics-most-played = Most played
statistics-played = Played
statistics-won = Won
statistics-win-rate = Win rate
# The win rate, over a narrow column.
statistics-rate = Rate
statistics-percent = { $percent }%
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-best-time = Best time
statistics-fewest-moves = Fewest moves
statistics-best-score = Best score
statistics-best-timed-score = Best timed score
# Wins that took neither.
statistics-clean-wins = Wins without hint or undo
statistics-assisted-wins = Assisted wins
# The money won and lost in games played for stakes.
statistics-bankroll = Bankroll
# The same, of only some of those games.
statistics-winnings = Net winnings

## The chart.

chart-title = Wins over time
# Names the choice of days, months or years for screen readers.
chart-spans = Wins by
chart-span =
    { $span ->
       *[days] Days
        [months] Months
        [years] Years
    }
# $count - Five or more.
chart-whole =
    { $span ->
       *[days] Last { $count } days: { chart-results }
        [months] Last { $count } months: { chart-results }
        [years] Last { $count } years: { chart-results }
    }
# $period - A day, a month or a year.
chart-period = { $period }: { chart-results }
chart-results =
    { $played ->
        [0] no games
       *[other]
            { $assistedWins ->
                [0] won { $won } of { $played }
               *[other] won { $won } of { $played }, and { $assistedWins } assisted
            }
    }
chart-won = Won
chart-assisted = Assisted
chart-not-won = Not won
