## Camelot.

goal-court-frame = Place every king, queen and jack round the edge of the grid, and discard all the other cards.
goal-court-frame-trait = won with only the court cards left
score-court-frame = each card discarded and each court card placed
court-frame-grid = an empty grid of four rows and four columns
court-frame-rule = Each drawn card goes in an empty place, and never moves to another. A king needs a corner, a queen one of the middle places of the top or bottom row, and a jack one of the middle places of the left or right column. Other cards go anywhere.
court-frame-lost = If a court card finds all its places taken, the game is lost.
court-frame-discards = Discard a ten alone, or any two cards that add up to 10. An ace counts 1. Court cards never leave.
court-frame-gist = frame a grid with the court cards, and discard the rest in tens

hint-places-court = Puts the { $card } in its place
hint-leaves-room = Places the { $card } so as to leave most room for court cards

refusal-court-place =
    { $court ->
        [king] A king must go in a corner.
        [queen] A queen must go in the middle of the top or bottom row.
       *[jack] A jack must go in the middle of the left or right column.
    }
