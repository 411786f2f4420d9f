## Mod3 and its relatives, whose rows of places are built up by threes. $order is such as
## "up by threes in suit".

gallery-rows-goal = Discard the aces, and complete every place in the rows with its { count-cards }.
shape-gallery = { count-rows } of { SPELL($columns) } places, each dealt one card face up
dealing-row-starters = The first place of each row gets a card of the rank that starts that row.
gallery-rows-heap-set-up = The foundation, where the aces are discarded, starts empty.
# The clauses for $courses.
# $row (Number) - Counted from the top.
# $ranks - As the cards print them.
gallery-rows-course =
    { $row ->
        [1] the first row takes
        [2] the second
        [3] the third
       *[other] the fourth
    } { LIST($ranks, type: "unit", style: "narrow") }
gallery-rows-rule = Build each place { $order }: { LIST($courses) }.
gallery-rows-starting = An empty place takes only its row’s first rank, of any suit. You may build on a place only if its bottom card has that rank: any other card there is just in the way.
gallery-rows-free = The top card of every place is free to move, one card at a time.
gallery-rows-swaps = Two lone cards in the rows may change places if each lands in the row that its rank starts. Drop one on the other.
gallery-rows-aces = Any free ace may be discarded to the foundation.
gallery-rows-reserve = The top card of each reserve pile is free too.
gallery-rows-reserve-refills = An emptied reserve pile at once takes { count-cards } from the stock.
gallery-rows-reserve-waits = An emptied reserve pile waits for the next deal.
gallery-rows-parking = Once the stock is empty, an empty reserve pile takes any one free card.
gallery-rows-needs-full-rows = You may not deal while any place in the rows is empty.

gallery-rows-gist = build rows { FORM($order, form: "brief") }
gallery-rows-swaps-detail = lone cards swap
gallery-rows-parking-detail = spaces open late
gallery-rows-full-rows-detail = rows must be full to deal
gallery-rows-swaps-trait = lone cards may swap
gallery-rows-no-swaps-trait = cards never swap
gallery-rows-parking-trait = the reserve takes cards in the end
gallery-rows-no-parking-trait = the reserve never takes a card
gallery-rows-any-time-trait = deal at any time
gallery-rows-refills-trait = the reserve refills
gallery-rows-waits-trait = the reserve waits for the next deal
goal-gallery-trait = won by completing the rows
dealing-row-starters-trait = each row is started for you
score-gallery = each ace that you discard and each card that you bring into order in the rows

# On the plate of a place that holds all its cards.
caption-complete = Complete
hint-starts-place = Starts a place with the { $card }
hint-swaps = Swaps the { $card } and the { $other }

## Why a move was refused.

refusal-place-misfit = That card does not fit there.
refusal-row-starts-with = Only { $wanted } can start a place in this row.
refusal-place-blocked = The { $card } cannot start a place in this row, so nothing goes on it.
refusal-no-parking = Only an empty reserve pile takes a card, and only once the stock is empty.
refusal-empty-place-blocks = Fill every place in the rows before you deal.
