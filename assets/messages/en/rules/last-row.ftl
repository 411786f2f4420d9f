## The cards at the end of the stock that are too few for a row.

# $first (Number) and $last - Piles, counted from the left.
# $last (Number)
last-row-middle =
    { $cards ->
        [one] The last card goes on pile { $first }.
       *[other] The last { count-cards } go on piles { $first } to { $last }.
    }
last-row-places =
    { $cards ->
        [one] the last card in a place of its own, where it is
       *[other] the last { count-cards } in places of their own, where each is
    }
last-row-aside =
    { $isAtOnce ->
        [true] The last full deal also lays { last-row-places } free to play.
       *[false] The final deal lays { last-row-places } free to play.
    }
last-row-trait =
    { $isAside ->
        [true] the last cards get places of their own
       *[false] the last cards go on the middle piles
    }
last-row-plain-trait = no special last deal
