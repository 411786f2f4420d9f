## Building on the tableau where a card has more places to go than the next card of its suit.

wider-equal-rank-rule = On the tableau, a card goes on the next higher card of its suit, or on any card of its own rank: the eight of spades goes on the nine of spades, or on another eight.
wider-equal-rank-groups = Several cards move together if they are all of one rank, or all in sequence and of one suit, but not a mixture of the two.
wider-equal-rank-gist = build down in suit or by equal rank
wider-lower-rule = On the tableau, a card goes on any higher card of its suit: the four of spades goes on the five, the nine or the king of spades.
wider-lower-groups = The top card of a pile may always move. Several cards move together only if they are of one suit and in sequence, with no rank missing.
wider-lower-gist = build on any higher card of the suit

refusal-not-next-or-equal = A card goes on the next higher card of its suit, or on one of its own rank.
refusal-not-lower = A card goes only on a higher card of its suit.

## Jokers. $count is how many the game has.

jokers-set-up =
    { $count ->
        [1] A joker is shuffled in.
       *[other] { CAPITALISE(SPELL($count)) } jokers are shuffled in.
    }
jokers-rule = A joker may be played on any card, and any card on a joker.
jokers-detail = wild jokers
jokers-trait =
    { $count ->
        [1] a wild joker
       *[other] { SPELL($count) } wild jokers
    }
jokers-none-trait = no jokers
