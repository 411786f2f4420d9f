## The editor's questions. An id is the path of a rule in a game's file.
## A question is a short label. One with no answers listed is a switch or takes a number or a card.
## Its answers (-is-…, and -unset for leaving the rule out) are in lower case, as they follow it.

ask-unset = none
ask-unlimited = unlimited
# $draws - A list of numbers: the cards turned at a time in the first pass, the second, and so on.
ask-each-pass = { LIST($draws, type: "unit") }, pass by pass

## Cards.

ask-decks = Decks
ask-suits = Suits
ask-suits-unset = all four
ask-suits-is-1 = spades only
ask-suits-is-2 = spades and hearts
ask-suits-is-3 = spades, hearts and clubs
ask-without = Cards left out
ask-jokers = Jokers
ask-dealing = A special deal
ask-microsoft-deals = Number the deals as Microsoft FreeCell does

## Columns.

ask-tableau = Deal cards to columns
ask-tableau-piles = Cards dealt
ask-tableau-piles-0 = Cards in the first column
ask-tableau-piles-1 = A second column
ask-tableau-shape = Shape
ask-tableau-shape-unset = plain columns
ask-tableau-shape-is-grid = a grid
ask-tableau-shape-is-pyramids = pyramids
ask-tableau-shape-is-inverted-pyramid = an upside-down pyramid
ask-tableau-shape-is-peaks = three peaks
ask-tableau-shape-is-clock = a clock face
ask-tableau-shape-is-line = one long line
ask-tableau-shape-is-wall = a castle wall
ask-tableau-shape-is-gallery = a picture gallery
ask-tableau-shape-rows = Rows
ask-tableau-shape-columns = Places in a row
ask-tableau-shape-heights = Rows in each pyramid
ask-tableau-shape-height = Rows in the pyramid
ask-tableau-limit = Most cards in a column
ask-tableau-limit-unset = no limit
ask-tableau-play = A special way of playing
ask-tableau-play-is-accordion = piles jump left onto a match
ask-tableau-play-is-clock = each card goes to its hour
ask-tableau-play-is-leftward = equal ranks gather on the left
ask-tableau-play-is-stretches = stretches of a line are discarded
ask-tableau-play-is-poker = rows and columns are poker hands
ask-tableau-play-is-cribbage = rows and columns are cribbage hands
ask-tableau-play-is-wall = a hand of cards attacks the wall
ask-tableau-play-is-gaps = cards move into gaps in the rows
ask-tableau-play-is-loop = cards move into gaps in one loop
ask-tableau-play-is-gallery = each row is built from its own rank
ask-tableau-both-ends = A column's first card may go home too
ask-tableau-gaps-skip-ranks = A gap takes any higher card of the suit
ask-tableau-swaps = Two cards may swap to start their rows
ask-tableau-zones = Zones with rules of their own
ask-tableau-zones-name = Name of the zone
ask-tableau-zones-numbers = Its columns
ask-tableau-zones-from = It takes cards from
ask-tableau-zones-from-unset = anywhere
ask-tableau-zones-opens = You may fill its spaces
ask-tableau-zones-refills = Its spaces are refilled
ask-tableau-zones-sends-home = Its cards may go home
ask-tableau-zones-barred-from = Barred, until a redeal, from the foundations that start with
ask-zone-waste = the waste
ask-zone-corners = the corners
ask-zone-sides = the sides
ask-zone-row-ends = the ends of the rows
ask-zone-top-row = the top row
ask-zone-second-row = the second row
ask-zone-third-row = the third row
ask-zone-bottom-row = the bottom row

## Which card goes on which: on the columns, the foundations or the waste.

ask-sequence-ranks = By rank
ask-sequence-ranks-is-down = down
ask-sequence-ranks-is-up = up
ask-sequence-ranks-is-either = up or down
ask-sequence-ranks-is-same = the same rank
ask-sequence-ranks-is-any = any rank
ask-sequence-suits = By suit
ask-sequence-suits-is-suit = the same suit
ask-sequence-suits-is-alternate = alternating colours
ask-sequence-suits-is-color = the same colour
ask-sequence-suits-is-other-suit = any other suit
ask-sequence-suits-is-any = any suit
ask-sequence-step = Step in rank
ask-sequence-step-unset = 1
ask-sequence-wrap = King and ace are neighbours

## Building.

ask-tableau-build = Cards can be built on the columns
ask-tableau-groups = What moves together
ask-tableau-groups-is-single = one card at a time
ask-tableau-groups-is-run = any run
ask-tableau-groups-is-suit-run = a run of one suit
ask-tableau-groups-is-color-run = a run of one colour
ask-tableau-groups-is-alternate-run = a run of alternating colours
ask-tableau-groups-is-by-space = a run, if cells and spaces allow
ask-tableau-groups-is-loose = any card with all that is on it
ask-tableau-groups-is-top-or-pile = the top card or the whole column
ask-tableau-groups-is-pile = only the whole column
ask-tableau-only-from-waste = Only the drawn card may be built
ask-tableau-ends-at-base = Nothing is built on the foundations' starting rank
ask-tableau-buried-draws = Times that a buried card may be drawn out
ask-tableau-also-equal-rank = A card also goes on one of its own rank
ask-tableau-skips-ranks = A card goes on any higher one
ask-tableau-keeps-direction = A column keeps the direction that it began in

## Spaces, which are empty columns.

ask-tableau-spaces = An empty column takes
ask-tableau-spaces-is-any = any card
ask-tableau-spaces-is-none = nothing
ask-tableau-spaces-is-below-base = the foundations' last rank
ask-tableau-spaces-from-waste = Only the drawn card may fill a space
ask-tableau-spaces-from-reserve = Only the reserve fills spaces, while it lasts
ask-tableau-spaces-take-one = A space takes one card, never a run
ask-tableau-kings-first = Only kings fill spaces, until all start a column
ask-refill = An emptied pile is refilled at once
ask-refill-from = From the first of these that has cards
ask-refill-from-is-waste = the waste
ask-refill-from-is-stock = the stock
ask-refill-from-is-reserve = the reserve
ask-refill-from-is-right = the pile to its right
ask-refill-cards = Cards in a refill
ask-refill-cards-unset = one
ask-refill-skims-aces = An ace goes home instead of refilling
ask-refill-until-placing = Refills stop once you have placed a card

## Cells.

ask-cells = Use cells
ask-cells-help = Places where you can park a card.
ask-cells-count = Number of cells
ask-cells-filled = Cards dealt to the cells
ask-cells-capacity = Cards that a cell holds
ask-cells-capacity-unset = one
ask-cells-only = The cells take
ask-cells-only-unset = any card
ask-cells-holds-run = An empty cell takes a whole run
ask-cells-from-waste = The cells take cards only from the waste

## The reserve.

ask-reserve = Use a reserve
ask-reserve-help = Piles that you play from, but never build on.
ask-reserve-piles = Cards dealt
ask-reserve-home-only = Its cards may only go home
ask-reserve-sealed = It stays face down, and only refills spaces
ask-reserve-takes-cards = An empty pile takes a card once the stock is gone
ask-reserve-capped = Its last pile lies across the others
ask-reserve-fills-no-space = Its cards may not fill a space

## The stock.

ask-stock = Use a stock
ask-stock-help = It holds the cards that are not dealt.
ask-stock-to = Its cards go to
ask-stock-to-is-waste = the waste
ask-stock-to-is-hand = your hand, to be placed at once
ask-stock-to-is-tableau = every column
ask-stock-to-is-reserve = every reserve pile
ask-stock-to-is-king-piles = piles that each king begins
ask-stock-to-is-circling = the spaces, and then the waste
ask-stock-to-is-foundation = the foundation
ask-stock-to-is-grid = the gaps in the grid
ask-stock-to-is-line = the end of the line
ask-stock-to-is-refills = emptied piles only
ask-stock-to-is-squares = a square that you choose
ask-stock-to-is-attackers = a hand of three attackers
ask-stock-draw = Cards drawn at a time
ask-stock-passes = Passes through the stock
ask-stock-top-playable = Its top card is face up and may be paired
ask-stock-open = All of it lies face up
ask-stock-empty-pile = When a row is dealt, an empty column
ask-stock-empty-pile-unset = gets a card too
ask-stock-empty-pile-is-blocks = must be filled first
ask-stock-empty-pile-is-skipped = is passed over
ask-stock-empty-pile-is-only = is the only one dealt to
ask-stock-packet = Cards dealt to each column at a time
ask-stock-packet-unset = one
ask-stock-last-row = A short last row goes
ask-stock-last-row-unset = to the first columns
ask-stock-last-row-is-middle = to the middle columns
ask-stock-last-row-is-aside = aside
ask-stock-last-row-is-aside-at-once = aside, with the last full row
ask-stock-offers = Cards offered as the foundations' first
ask-stock-closes = Gaps in the grid close
ask-stock-closes-unset = in reading order
ask-stock-closes-is-upwards = upwards
ask-stock-closes-is-last = after the stock has filled them
ask-stock-at-once = Gaps close after every move
ask-stock-recycle = Dealt piles become the stock again
ask-stock-recycle-unset = never
ask-stock-recycle-is-gather = gathered from the right
ask-stock-recycle-is-gather-from-left = gathered from the left
ask-stock-recycle-is-gather-and-deal = gathered, and dealt at once
ask-stock-recycle-is-shuffle = shuffled
ask-stock-auto-draw = The next card comes to your hand by itself
ask-stock-top-two = The waste's top two cards may pair
ask-stock-both-ends = The waste's oldest card is free too
ask-stock-refills-first = It refills spaces until its first row is dealt
ask-stock-build = The reserve can be built on the waste
ask-stock-forces-home = The waste's top card must go home if it can
ask-stock-needs-full-rows = It waits until the gallery has no gaps

## Redeals.

ask-redeal = The columns can be dealt again
ask-redeal-kind = How they are dealt again
ask-redeal-kind-is-regroup = in fours, keeping their order
ask-redeal-kind-is-shuffle = shuffled, in threes
ask-redeal-kind-is-rotate = each bottom card goes on top
ask-redeal-kind-is-gather = gathered, and dealt round
ask-redeal-kind-is-peel = taken from the top, and dealt round
ask-redeal-kind-is-restock = shuffled into the stock
ask-redeal-kind-is-sweeps = to and fro, in ever shorter rows
ask-redeal-kind-is-gaps = shuffled, with a gap after each run
ask-redeal-kind-is-scattered-gaps = shuffled, with gaps anywhere
ask-redeal-count = Number of redeals
ask-redeal-keeps-extra = The last column takes any cards left over

## Foundations.

ask-foundations = Kinds of foundation
ask-foundations-1 = A second kind of foundation
ask-foundations-count = Number of foundations
ask-foundations-base = They start with
ask-foundations-base-is-any = any card
ask-foundations-base-is-dealt = the rank of a dealt card
ask-foundations-base-is-each = a different dealt card each
ask-foundations-base-is-chosen = a rank that you choose
ask-foundations-size = Cards that complete one
ask-foundations-size-unset = thirteen
ask-foundations-dealt = Foundations started in the deal
ask-foundations-whole = They take only a finished run
ask-foundations-dead-kings = Nothing may be played on a king
ask-foundations-order = Ranks in an order of your own
ask-foundations-osmosis = Each takes only ranks that the one before it holds
ask-foundations-chosen-from = The first card is chosen from
ask-foundations-chosen-from-unset = anywhere, at any time
ask-foundations-chosen-from-is-tableau = the columns, as the first move
ask-foundations-chosen-from-is-reserve = the reserve, as the first move
ask-foundations-reversible = The first card built decides up or down
ask-foundations-own-suit = They take only the suit of
ask-foundations-distinct-suits = No two start with the same suit
ask-take-back = A card may be taken back
ask-take-back-unset = never
ask-take-back-is-true = always
ask-take-back-is-above-starter = unless it is the first
ask-take-back-is-above-dealt = unless it was dealt there
ask-take-back-is-once-stock-is-empty = once the stock is empty

## Pairs and discards.

ask-discard = Cards are discarded
ask-discard-unset = never
ask-discard-is-sum = in pairs with a sum
ask-discard-is-rank = in pairs of one rank
ask-discard-is-near-rank = in pairs at most a rank apart
ask-discard-is-suit = in pairs of one suit
ask-discard-is-outranked = when a higher one of the suit shows
ask-discard-is-sets = in sets
ask-discard-is-total = in stretches with a total
ask-discard-is-between = from between two that match
ask-discard-is-attack = when attackers beat them
ask-discard-sum = A pair adds up to
ask-discard-touching = The two must touch
ask-discard-in-line = The two must share a row or a column
ask-discard-totals = A stretch adds up to
ask-discard-most = Most cards between the two
ask-discard-sets = Kinds of set
ask-discard-sets-kind = The set is
ask-discard-sets-kind-is-sum = two cards with a sum
ask-discard-sets-kind-is-ranks = certain ranks
ask-discard-sets-kind-is-alike = cards of one rank
ask-discard-sets-kind-is-run = consecutive ranks
ask-discard-sets-sum = The two add up to
ask-discard-sets-ranks = Its ranks
ask-discard-sets-suits = Its suits
ask-discard-sets-suits-unset = any
ask-discard-sets-suits-is-same = all the same
ask-discard-sets-suits-is-different = all different
ask-discard-sets-size = Cards in the set
ask-discard-digs = One card of a set may uncover the next
ask-discard-founds = The first set starts its suit's foundation
ask-tableau-pairs-with-cover = A card may pair with its only cover

## The goal, and moves that must wait.

ask-goal = How the game is won
ask-spare = Cards that may be left
ask-target = Points needed to win
ask-waits = Some moves must wait
ask-waits-moves = Moves that wait
ask-waits-moves-is-to-cells = to the cells
ask-waits-moves-is-home = home, or to the discards
ask-waits-moves-is-home-from-tableau = home from the columns
ask-waits-until = They wait until
ask-waits-until-is-stock-empty = the stock is empty
ask-waits-until-is-round-ends = a round of cards is placed
ask-waits-until-is-tableau-full = every place is full
ask-waits-round = Cards in a round

## Scoring.

ask-scoring = Points are counted
ask-scoring-unset = for each card cleared
ask-scoring-is-standard = as in Klondike
ask-scoring-is-countdown = as in Spider
ask-scoring-is-peaks = as in TriPeaks
ask-scoring-is-rows = as in Pyramid
ask-scoring-is-strokes = as in Golf
ask-scoring-is-loot = as in Thieves
ask-scoring-is-mine = as in Diamond Mine
ask-stakes = Score in play money instead
ask-stakes-stake = Price of a deal
ask-stakes-per-card = Paid for each card home
