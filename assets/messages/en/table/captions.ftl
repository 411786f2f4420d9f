## On a small plate over a pile, no wider than a card: about twelve letters. Also read aloud.

# The size of a pile that lies face down.
caption-count = { NUMBER($count) }
# The size of a pile whose top card shows.
caption-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# How many more rows the stock can deal.
caption-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
# Trips through the stock after this one.
caption-passes =
    { $count ->
        [one] { $count } pass left
       *[other] { $count } passes left
    }
caption-last-pass = Last pass
# $rank - What the foundation takes next, as in rank-index.
caption-next = Next: { $rank }
caption-next-either = Next: { $rank } or { $other }
caption-next-any = Next: any
# In Clock, how many cards have reached their hour.
# $label - The pile's own label, such as "Q".
# $count (Number) - From 1 to 3.
caption-tucked = { $label }: { $count } in
# Where there is no limit to them.
caption-redeal = Redeal
caption-redeals =
    { $count ->
        [0] No redeals
        [one] { $count } redeal
       *[other] { $count } redeals
    }
