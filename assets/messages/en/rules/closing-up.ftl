## A grid whose gaps close otherwise than in Monte Carlo.
## $atOnce says that it happens by itself. With $closes "last", the stock fills the gaps first.

closing-up-when =
    { $atOnce ->
        [true] After every move,
       *[false] Whenever you use the stock,
    }
closing-up-rule =
    { $closes ->
        [upwards] { closing-up-when } every card slides up its own column as far as it can, and new cards fill the gaps in reading order. The cards still slide up after the stock has run out.
        [last] { closing-up-when } new cards fill the gaps where they are, in reading order. Once the stock has run out, the cards close up towards the top left instead.
       *[first] { closing-up-when } the cards close up towards the top left, in reading order, and new ones fill the end of the grid while the stock lasts.
    }
closing-up-trait =
    { $closes ->
        [upwards] cards slide up their columns
        [last] gaps refill in place
       *[first] gaps close at once
    }
