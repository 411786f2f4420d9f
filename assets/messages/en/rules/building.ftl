## Building on the tableau. $order is such as "down in suit".

building-rule = On the tableau, build { $order }: { $example }.
building-turns = A pile may change direction at any card.
building-drawn-only =
    { $source ->
        [hand] The drawn card is the only card that may be put there.
       *[waste] The top card of the waste is the only card that may be put there.
    }
building-anything = Any card may be put on any tableau pile, whatever its rank or suit.
building-anything-drawn =
    { $source ->
        [hand] The drawn card
       *[waste] The top card of the waste
    } may be put on any tableau pile, whatever its rank or suit. From there a card can leave only for a foundation, and only while it is on top.
building-free-uncovered = A tableau card is free to play once no other card overlaps it.
building-free-uncovered-turns = A tableau card is free to play, and turns face up, once no other card overlaps it.
building-free-all = Every tableau card is free to play.
building-free-tops = The top card of each tableau pile is free to play.
building-none = Cards are never built on each other there.

building-gist = build { FORM($order, form: "brief") }
building-equal-rank-gist = gather the four cards of each rank
building-anything-gist = park cards until they can go home
building-detail = build { FORM($order, form: "brief") }
building-trait = build { $order }
building-none-trait = no building
building-anything-trait = any card goes on any pile
building-anything-drawn-trait = the drawn card goes on any pile

## Which cards move together.

groups-single = Only the top card of a pile may move, one card at a time.
groups-run = Cards built on one another form a run. You may move the top card of a pile, or all or part of the run on top of it, wherever the first card of the group fits.
groups-suit-run = The top card of a pile may always move. Several cards move together only if they are in sequence and all of one suit.
groups-color-run = The top card of a pile may always move. Several cards move together only if they are in sequence and all of one colour.
groups-alternate-run = The top card of a pile may always move. Several cards move together only if they are in sequence and alternate in colour.
groups-loose = Any face-up card may move, however deeply it is buried. The cards on top of it go along, and need not be in order.
groups-top-or-pile = You may move the top card of a pile, or the whole pile if it is all in sequence, but never just a part of it.
groups-pile = Between tableau piles, only a whole pile may move, and it must be all in sequence.
groups-equal-rank = Cards of one rank on top of a pile may move together.
groups-one-way = A run must go one way throughout.
# $room - Where cards can wait meanwhile: in cells, in empty piles or in both.
groups-by-space =
    Cards move one at a time. As a shortcut, you may move several that are in sequence if there is room to do it card by card: { $room ->
        [cells] one card more than there are empty cells.
        [spaces] two cards with one empty pile, four with two, and so on.
       *[both] one card more than there are empty cells, doubled for each empty pile.
    }
groups-by-space-target = An empty pile that you are moving to does not count.

groups-loose-detail = move any face-up card
groups-suit-run-detail = runs move in suit
groups-single-detail = cards move singly
groups-single-trait = one card moves at a time
groups-run-trait = any run moves
groups-suit-run-trait = only runs in one suit move
groups-color-run-trait = only runs in one colour move
groups-alternate-run-trait = only alternating runs move
groups-by-space-trait = runs move only as room allows
groups-loose-trait = any face-up card moves
groups-top-or-pile-trait = top cards or whole piles move
groups-pile-trait = only whole piles move

## What may be put in an empty pile.

# The noun phrases for $filler.
spaces-filler-rank = { FORM($rank, article: "indefinite") }
spaces-filler-below-base = a card one rank below the base rank
spaces-filler-any = any card
# The noun phrases for $space. A sentence that has named the empty pile calls it "the space".
spaces-an-empty-pile = an empty pile
spaces-the-space = the space
# The clauses for $rule.
spaces-stay-empty = { $space } stays empty
spaces-from-waste = { $space } may be filled only from the waste
spaces-from-waste-with = { $space } may be filled only from the waste, with { $filler }
spaces-take-any =
    { $takesGroup ->
        [true] any card or movable group may fill { $space }
       *[false] any card may fill { $space }
    }
spaces-take-only =
    { $takesGroup ->
        [true] only { $filler }, alone or at the head of a group, may fill { $space }
       *[false] only { $filler } may fill { $space }
    }
spaces-take-one = { $rule }, but only one card, never a group
spaces-reserve-first = while the reserve has cards, only they may fill { $space }. After that, { $rule }
spaces-rule = { CAPITALISE($rule) }.
# Follows the sentence that says where an empty pile is refilled from.
spaces-rule-after-refills = When there is no card to take, { $rule }.
spaces-as-building = An empty pile is filled in the same way.

spaces-rank-detail = { FORM($rank, form: "plural") } fill spaces
spaces-refill-only-trait = you cannot fill spaces yourself
spaces-stay-empty-trait = spaces stay empty
spaces-from-waste-trait = spaces are filled only from the waste
spaces-reserve-first-trait = spaces are filled from the reserve first
spaces-take-one-trait = a space takes only one card
spaces-take-any-trait = any card fills a space
spaces-take-only-trait = only { $filler } fills a space

## Why a move was refused.

refusal-not-a-run =
    Cards move together only if they run { $link ->
        [rank] in one rank
        [suit-or-rank] in one rank, or in sequence and in one suit
        [suit] in sequence and in one suit
        [color] in sequence and in one colour
        [alternate] in sequence and in alternating colours
        [other-suit] in sequence, each on another suit
       *[any] in sequence
    }.
refusal-whole-pile-only = Only a whole pile can be moved.
refusal-top-or-pile = Move the top card or the whole pile, not a part of it.
refusal-too-few-spaces =
    There is room to move only { $room ->
        [one] one card
       *[other] { $room } cards
    } at once.
refusal-home-only = Reserve cards can go only to the foundations.
refusal-from-waste-only = Only the drawn card can be put on the tableau.
refusal-no-building = In this game, cards are not built on each other.
refusal-space-misfit = Only { $wanted } can fill a space.
refusal-space-from-waste = Only the drawn card can fill a space.
refusal-space-from-reserve = While the reserve lasts, only its cards can fill a space.
refusal-space-takes-one = A space takes only one card at a time.
