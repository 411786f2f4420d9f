## Moves that are closed for a time.
## $moves is what is closed: the way into the cells or the pocket, the way home for every card or for
## those of the tableau, or discarding. $until is what opens it. $round is the cards in a round.

waits-subject =
    { $moves ->
        [cells] A cell takes a card
        [pocket] The pocket opens
        [discards] Cards may be discarded
        [tableau] Tableau cards may go home
       *[home] Cards may go home
    }
waits-rule =
    { $until ->
        [round-ends] The cards that you put on the tableau are counted in rounds of { SPELL($round) }; those sent straight home do not count. { waits-subject } only between rounds, or once the stock is used up.
        [tableau-full] { waits-subject } only once every place is filled, and from then until you next draw. You cannot draw without an empty place. When the last card has been placed, you need wait no longer.
        [all-placed] { waits-subject } only once every card of the stock has been placed.
       *[stock-empty] { waits-subject } only once the stock is empty.
    }

waits-detail =
    { $until ->
        [round-ends] rounds of { SPELL($round) }
        [tableau-full] fill every place first
        [all-placed] place every card first
       *[stock-empty] use up the stock first
    }
waits-trait =
    { $moves ->
        [cells] cells open
        [pocket] the pocket opens
        [discards] cards are discarded
        [tableau] tableau cards go home
       *[home] cards go home
    } only { $until ->
        [round-ends] between rounds of { SPELL($round) }
        [tableau-full] once the tableau is full
        [all-placed] once all are placed
       *[stock-empty] once the stock is empty
    }
waits-none-trait = no move has to wait

## On the table.

# On a place that is not yet in use: one short word.
place-opens-later = Later
prompt-open =
    { $until ->
        [round-ends] { waits-subject } now, until you put another on a pile.
       *[tableau-full] { waits-subject } now, until you draw again.
    }
prompt-round =
    { waits-subject } once you have placed { $count ->
        [one] one more
       *[other] { $count } more
    }.

## Why a move was refused. The first also stands on the table.

refusal-not-yet =
    { $until ->
        [tableau-full] { waits-subject } only once every place is filled.
        [all-placed] { waits-subject } only once the whole stock is placed.
       *[stock-empty] { waits-subject } only once the stock is empty.
    }
refusal-round-not-over =
    { waits-subject } only between rounds: place { $count ->
        [one] one more card
       *[other] { $count } more cards
    } first.
refusal-tableau-is-full = There is no place for another card: clear some first.
