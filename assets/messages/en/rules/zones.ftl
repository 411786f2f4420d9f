## Parts of the tableau that have rules of their own.

# The noun phrases for $zone and $source.
zone-name =
    { $zone ->
        [corners] the corners
        [sides] the sides
        [row-ends] the ends of the rows
        [top-row] the top row
        [second-row] the second row
        [third-row] the third row
        [bottom-row] the bottom row
       *[waste] the waste
    }
# The noun phrases for $pile.
zone-pile =
    { $zone ->
        [corners] a corner pile
        [sides] a side pile
        [row-ends] a pile at the end of a row
        [top-row] a pile in the top row
        [second-row] a pile in the second row
        [third-row] a pile in the third row
       *[bottom-row] a pile in the bottom row
    }
# The clauses for $zones. Piles go by the numbers that a screen reader gives them.
zone-range = piles { $first } to { $last } form { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] pile { LIST($numbers) } forms
       *[other] piles { LIST($numbers) } form
    } { $zone }
zones-set-up = { CAPITALISE(LIST($zones)) }.

zone-from = { CAPITALISE($pile) } takes cards only from { $source }.
zone-sends-home = Only cards from { $zone } may go to the foundations.
zone-barred = Until the first redeal, cards from { $zone } may not go to the foundations that start with { FORM($rank, form: "plural") }.
zone-refills = { CAPITALISE($pile) }, once empty, is refilled at once from { $sources }.
zone-spaces = An empty pile that is not refilled takes any card that may move there.
zone-opens = { CAPITALISE($pile) }, once empty, takes any card. The other piles stay empty.

zones-climb-detail = cards climb row by row
zones-trait = special rules for { $zones }
zones-none-trait = the same rules for every pile

refusal-wrong-zone = { CAPITALISE($pile) } takes cards only from { $source }.
refusal-zone-stays-empty = Only { $pile } can be filled once it is empty.
refusal-zone-keeps = Only cards from { $zone } can go to the foundations.
refusal-zone-barred = Until the first redeal, cards from { $zone } cannot go to the { FORM($rank, form: "plural") }.

## Limits on the cells and the reserve.

cells-from-waste = A cell holds one card, which must come from the waste, until you play it from there.
reserve-capped-set-up = The last lies across the others.
reserve-capped = The other piles are not free until the one that lies across them has gone.
reserve-fills-no-space = A reserve card may not fill an empty pile.
# On the plate of an empty place, which has room for about twelve letters.
caption-from-waste = From waste

refusal-cell-from-waste = A cell takes cards only from the waste.
refusal-reserve-fills-no-space = A reserve card cannot fill a space.
