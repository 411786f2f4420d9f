## Watching a past game.

replay-deal-again = Deal Again
replay-impossible = This game cannot be watched
# Names the row of controls for screen readers.
replay-controls = Replay
replay-back = Move back
replay-on = Move on
replay-play = Play
replay-pause = Pause
replay-speed = Speed
replay-speed-choice = { $factor }×
# Names the slider for screen readers.
replay-slider = Move
replay-place-spoken = Move { $move } of { $total }
replay-place = Move <b>{ $move }</b> of { $total }
# Who chose the move on show, if not the player.
replay-origin =
    { $origin ->
       *[automatic] Automatic
        [hinted] Hinted
        [solver] The solver's
    }
