## The noun phrases for $cells. $count is how many cells there are.

cells-free =
    { $count ->
        [one] { SPELL($count) } free cell
       *[other] { SPELL($count) } free cells
    }
cells-counted =
    { $count ->
        [1] a cell
       *[other] { SPELL($count) } cells
    }
cells-for-cards =
    { $capacity ->
        [unlimited] { cells-counted } for any number of cards
       *[other] { cells-counted } for up to { SPELL($capacity) } cards
    }
cells-for-rank =
    { $capacity ->
        [1] { cells-counted } for { FORM($rank, article: "indefinite") }
        [unlimited] { cells-counted } for any number of { FORM($rank, form: "plural") }
       *[other] { cells-counted } for up to { SPELL($capacity) } { FORM($rank, form: "plural") }
    }

## $cards is how many cards are dealt into the cells.

cells-start-empty =
    { $count ->
        [1] There is { $cells }, empty at first.
       *[other] There are { $cells }, empty at first.
    }
cells-start-with-cards =
    { $count ->
        [1] There is { $cells }, which starts with { count-cards } in it.
       *[other] There are { $cells }, which start with { count-cards } among them.
    }
# $count (Number)
cells-start-full = There are { $cells }, each holding a card at the start.
# $count (Number)
cells-start-part-full = There are { $cells }, { SPELL($cards) } of them holding a card at the start.
cells-free-rule = A free cell holds any one card, until you play it from there.
cells-stack-rule = Cards enter and leave a cell one at a time, and only its top card may be played.

cells-detail =
    { $count ->
        [one] { SPELL($count) } cell
       *[other] { SPELL($count) } cells
    }
cells-dealt-trait = { $cells }, with { count-cards } dealt there
cells-none-trait = no cells

## Why a move was refused.

refusal-cell-full = That cell is full.
refusal-wrong-cell-rank = Only { FORM($rank, article: "indefinite") } can go there.

## The pocket: a cell that takes a run.

# On a small plate: about twelve letters.
place-pocket = Pocket
pocket-set-up = There is one cell, the pocket, empty at first.
pocket-rule = While the pocket is empty, you may lift one card or one run into it. From there all of it, or any top part, may go to the tableau, and its top card may go home. Nothing is built on the pocket.
pocket-detail = a pocket
pocket-trait = a pocket for a card or a run
refusal-pocket-in-use = The pocket must be empty before it takes anything more.
