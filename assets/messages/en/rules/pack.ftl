pack-size =
    { $decks ->
        [1] one deck of { $cards } cards
       *[other] { SPELL($decks) } decks, { $cards } cards in all
    }
pack-suits =
    { $suits ->
        [1] spades only
        [2] spades and hearts only
        [3] spades, hearts and clubs only, with twice as many spades
       *[other] all four suits
    }
pack-set-up = The game uses { pack-size }.
pack-set-up-fewer-suits = The game uses { pack-size }, made up of { pack-suits }.
# A card that is left out: the only such card, or one of several in the pack.
pack-the-card = the { $card }
pack-one-card = one { $card }
pack-whole-suit = the { $suit }
pack-whole-rank = the { FORM($rank, form: "plural") }
# $count (Number) - How many cards that is.
pack-set-aside =
    { CAPITALISE($cards) } { $count ->
        [1] is
       *[other] are
    } set aside.
pack-microsoft-deals = Deals are numbered as in Microsoft FreeCell, so the same number gives the same cards.

pack-suits-detail =
    { $suits ->
        [1] spades only
       *[other] { SPELL($suits) } suits only
    }
pack-decks-trait =
    { $decks ->
        [one] { SPELL($decks) } deck
       *[other] { SPELL($decks) } decks
    }
pack-set-aside-trait = without { $cards }
pack-whole-trait = no card set aside
