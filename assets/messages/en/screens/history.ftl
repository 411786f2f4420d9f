history-title = Past Games
history-all-games = All games
# Games won and not won alike.
history-all-results = All
history-empty = No games yet
history-no-match = No such games
history-empty-help = Each game that you win or give up is kept, to watch or to deal again.

## The heads of columns.

history-game = Game
# When the game ended.
history-ended = Ended
history-result = Result
history-moves = Moves
# How long the game took.
history-time = Time
history-actions = Actions

## One game.

history-deal = Deal { $deal }
history-daily = Daily challenge, { $date }
history-outcome =
    { $won ->
        [true] Won
       *[false] Not won
    }
history-assisted = Assisted
history-watch = Watch
history-deal-again = Deal again
history-copy-code = Copy deal code

## Turning the pages.

history-page = { $first }–{ $last } of { $total }
history-later = Later games
history-earlier = Earlier games
