## $layout is such as "one pile of thirteen cards, all face up", or the next phrase.

reserve-single-cards =
    { $cards ->
        [one] { SPELL($cards) } face-up card
       *[other] { SPELL($cards) } face-up cards
    }
reserve-set-up = The reserve is { $layout }.
# The subject of the next three sentences.
reserve-free-card =
    { $free ->
        [all] Any reserve card
        [top] The top card of the reserve
       *[tops] The top card of each reserve pile
    }
reserve-is-free = { reserve-free-card } is free to play.
reserve-goes-home-only = { reserve-free-card } may be played to { the-foundations }, but never to the tableau.
reserve-goes-to =
    { reserve-free-card } may be played to { $targets ->
        [tableau] the tableau.
        [foundations] { the-foundations }.
       *[both] the tableau or { the-foundations }.
    }
reserve-takes-none = You cannot move cards into the reserve.

reserve-detail = a reserve
reserve-trait =
    a reserve of { $layout }{ $homeOnly ->
        [true] , for the foundations only
       *[false] { "" }
    }{ $refills ->
        [true] , kept full
       *[false] { "" }
    }
reserve-none-trait = no reserve

## A reserve that only refills spaces.

reserve-sealed-set-up = The reserve is one pile of { count-cards }, all face down.
reserve-sealed-rule = You cannot play from the reserve until its last card, which turns up and is then free.
reserve-sealed-detail = a hidden reserve
reserve-sealed-trait = a reserve of { count-cards }, which only refills spaces
refusal-reserve-is-sealed = The reserve only fills spaces, until it is down to its last card.
