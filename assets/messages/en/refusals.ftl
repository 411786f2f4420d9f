## Why a move was refused. Each is one line, and none names a face-down card.

refusal-face-down = Face-down cards cannot be moved.
refusal-covered = That card is still covered.
refusal-stock-card = Cards in the stock must be turned before they are played.
refusal-starter-stays = A foundation's first card stays there.
refusal-stays-until-stock-is-empty = Cards can leave the foundations only once the stock is empty.
refusal-finished-pile = That pile is finished.
refusal-one-at-a-time = Only one card can be moved at a time here.
refusal-whole-pile-only = Only a whole pile can be moved.
refusal-top-or-pile = Move the top card or the whole pile, not a part of it.
refusal-same-pile = Those cards are already there.
refusal-home-only = Reserve cards can go only to the foundations.
refusal-from-waste-only = Only the drawn card can be put on the tableau.
refusal-space-from-waste = Only the drawn card can fill a space.
refusal-space-from-reserve = While the reserve lasts, only its cards can fill a space.
refusal-space-takes-one = A space takes only one card at a time.
refusal-whole-run-only = Only a finished run of thirteen cards can go to a foundation.
refusal-dead-king = Nothing can be played on a king.
refusal-osmosis-order = The foundations must be started in order.
refusal-osmosis-rank = That rank must be in the foundation before this one first.
refusal-not-a-gap = Cards move only into gaps.
refusal-accordion-reach = A pile moves one or three places back along the line.
refusal-accordion-match = The two top cards must share a suit or a rank.
refusal-clock-card = Only the card just turned can be moved.
refusal-clock-hour = A card goes to the pile of its own rank: ace at one, queen at twelve.
refusal-no-pairs = Cards are not paired in this game.
refusal-not-touching = The two cards must touch, at a side or a corner.
refusal-not-outranked = A card leaves only while a higher one of its suit shows. Aces are high.
refusal-no-stock = This game has no stock.
refusal-stock-refills-only = The stock only fills spaces, and does so by itself.
refusal-stock-used-up = The stock is used up.
refusal-no-passes-left = There are no passes through the stock left.
refusal-hand-is-full = Place the drawn card before you draw another.
refusal-empty-pile-blocks = Fill every empty pile before you deal.
refusal-grid-is-closed-up = There are no gaps to close: remove a pair first.
refusal-no-redeals = This game has no redeals.
refusal-no-redeals-left = There are no redeals left.
refusal-redeal-changes-nothing = A redeal would change nothing: move a card first.
refusal-no-card = There is no card there.
# $pile (String) - As a move spells it, such as "t1".
refusal-too-few-cards = Pile { $pile } does not hold { $count } cards.
refusal-stays-home = In this game, cards cannot come back from the foundations.
refusal-stays-discarded = Discarded cards cannot come back.
refusal-base-card-first =
    First move a { $source ->
        [reserve] reserve
       *[tableau] tableau
    } card to a foundation: its rank starts them all.
refusal-not-a-run =
    Cards move together only if they run { $link ->
        [rank] in one rank
        [suit] in sequence and in one suit
        [color] in sequence and in one colour
        [alternate] in sequence and in alternating colours
        [other-suit] in sequence, each on another suit
       *[any] in sequence
    }.
refusal-too-few-spaces =
    There is room to move only { $room ->
        [one] one card
       *[other] { $room } cards
    } at once.
refusal-takes-no-cards = Cards cannot be played to the { $pile }.
refusal-foundation-full = That foundation is complete.
refusal-cell-full = That cell is full.
refusal-full =
    A pile holds at most { $limit ->
        [one] one card
       *[other] { $limit } cards
    }.
refusal-wrong-cell-rank = Only { FORM($rank, article: "indefinite") } can go there.
refusal-suit-has-its-piles = No more of these foundations can be { $suit }.
refusal-spaces-stay-empty = In this game, spaces stay empty.
refusal-no-building = In this game, cards are not built on each other.
refusal-nothing-fits = Nothing can go on the { $card }.
refusal-misfit = Only { $wanted } can go on the { $card }.
refusal-foundation-misfit = Only { $wanted } can start this foundation.
refusal-space-misfit = Only { $wanted } can fill a space.
refusal-row-misfit = Only { $wanted } can start a row.
refusal-gap-misfit = That gap takes only { $wanted }.
refusal-after-gap = Nothing can go after a gap.
refusal-after-king = Nothing can go after a king.
refusal-not-a-pair =
    { $by ->
        [sum] A pair must add up to { $sum }.
        [near-rank] A pair must be of the same or neighbouring ranks.
        [suit] A pair must be of one suit.
       *[rank] A pair must be of one rank.
    }
refusal-needs-a-partner =
    { $by ->
        [sum] Cards leave in pairs, which must add up to { $sum }.
        [near-rank] Cards leave in pairs, which must be of the same or neighbouring ranks.
        [suit] Cards leave in pairs, which must be of one suit.
       *[rank] Cards leave in pairs, which must be of one rank.
    }
