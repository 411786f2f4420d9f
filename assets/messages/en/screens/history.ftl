history-title = Past Games
history-all-games = All games
# Games won and not won alike.
history-all-results = All
history-empty = No games yet
history-no-match = No such games
history-empty-help = Each game that you win or give up is kept, to review, to watch or to deal again.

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
# A deal that the player pasted, opened or set up, which has no number.
history-brought = Brought deal
history-daily = Daily challenge, { $date }
history-outcome =
    { $won ->
        [true] Won
       *[false] Not won
    }
history-assisted = Assisted
history-old-score = Old scoring
history-old-score-tip = Scored by an earlier version of Baize, so it sets no best score
# Under a sum of money.
history-not-banked = Not banked
history-not-banked-tip = The bankroll leaves out house rules, your own games, brought deals and the winnings of an assisted game
history-watch = Watch
history-deal-again = Deal again
history-copy-code = Copy deal code

## Turning the pages.

history-page = { $first }–{ $last } of { $total }
history-later = Later games
history-earlier = Earlier games
