# $layout - Such as "seven piles of four cards, all face up".
tableau-set-up = The tableau, the main playing area, is { $layout }.
tableau-none = There is no tableau.
tableau-limit = A tableau pile never holds more than { count-cards }.
tableau-turns-up = A face-down card turns up as soon as it is uncovered.

tableau-piles-detail = { count-piles }
tableau-open-detail = all face up
tableau-none-trait = no tableau
tableau-limit-trait = at most { count-cards } in a pile
tableau-no-limit-trait = no limit to a pile

## Noun phrases for a tableau that is not a row of piles.

shape-grid =
    a grid of { count-rows } and { $columns ->
        [one] { SPELL($columns) } column
       *[other] { SPELL($columns) } columns
    }
shape-pyramid = a pyramid of { count-rows }
# $rows - A list of the pyramids' heights, with one number where all are alike.
shape-pyramids = { SPELL($pyramids) } pyramids of { SPELL($rows) } rows
shape-inverted-pyramid = an upside-down pyramid of { count-rows }
shape-peaks = three peaks on a shared bottom row of ten
shape-line = a line of { count-cards }

## Why a move was refused.

refusal-covered = That card is still covered.
refusal-full =
    A pile holds at most { $limit ->
        [one] one card
       *[other] { $limit } cards
    }.
