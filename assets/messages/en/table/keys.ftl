## What each of the table's keys does, in Keyboard Help.

table-key-across = Go from pile to pile
table-key-along = Go along a column to choose a run, or to the next row
table-key-play = Play the card to its best place
table-key-pick-up = Pick up the card with all on it, or put them down
# "Them" is the cards picked up, in the row above.
table-key-put-back = Put them back
table-key-draw = Draw from the stock, or redeal
table-key-waste = Go to the waste
table-key-column = Go to one of the first ten columns
table-key-movable = Go to the next card that can move, or the next place for it
table-key-ends = Go to the first or last pile

## As the keys are labelled.

table-cap-space = Space
table-cap-escape = Esc
table-cap-home = Home
table-cap-end = End
