## Poker Squares and Cribbage Squares. $game is "poker" or "cribbage".

goal-points = Fill the square so that its rows and columns score at least { $points } points.
goal-points-trait = won on points
score-points = each hand
stock-to-squares-trait = each card shows by itself
shape-empty-square = an empty square of { SPELL($size) } rows and { SPELL($size) } columns
squares-rule = The stock shows { count-cards }, one at a time. Put each in any empty place of the square, where it stays for good.
squares-poker-table = Each row and each column scores its best poker hand, in any order: a pair { $pair }, two pairs { $twoPairs }, three of a kind { $three }, a straight { $straight }, a flush { $flush }, a full house { $fullHouse }, four of a kind { $four }, a straight flush { $straightFlush } and a royal flush { $royalFlush }.
squares-poker-notes = A straight is five consecutive ranks, with the ace high or low but never between king and two. A flush is five of one suit, a full house three of a kind with a pair, and a royal flush ten to ace in one suit. Unfinished lines count as they stand.
squares-starter = When the square is full, one more card is turned: the starter. It is the fifth card of every row and every column. A jack as the starter adds 2, once.
squares-cribbage-table = Each row and each column scores as a cribbage hand: 2 for every set of cards that adds up to 15, with an ace as 1 and a jack, queen or king as 10; 2 for every pair; 1 a card for each different run of the greatest length, if that is three or more, with the ace low; 4 if its own four cards share a suit, or 5 if the starter does too; and 1 for the nob, the jack of the starter’s suit.
squares-gist =
    { $game ->
        [poker] place 25 cards so that rows and columns make poker hands
       *[cribbage] place 16 cards so that rows and columns make cribbage hands
    }
squares-trait =
    { $game ->
        [poker] poker hands, for { $points } points
       *[cribbage] cribbage hands, for { $points } points
    }
prompt-squares = Choose a place for each card. { $points } points win.

## On a plate beside a row or a column, no wider than a card: about twelve letters. Also read aloud.

tally-poker =
    { $hand ->
        [two-pairs] Two pairs
        [three] 3 of a kind
        [straight] Straight
        [flush] Flush
        [full-house] Full house
        [four] 4 of a kind
        [straight-flush] Straight flush
        [royal-flush] Royal flush
       *[pair] Pair
    }
# $points - What the cards score in this way.
tally-cribbage =
    { $kind ->
        [fifteens] Fifteens { $points }
        [pairs] Pairs { $points }
        [runs] Runs { $points }
        [flush] Flush { $points }
       *[nob] Nob { $points }
    }
tally-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tally-starter =
    { $points ->
        [0] Starter
       *[other] Starter +{ $points }
    }
# $hands - A list of tally-poker or tally-cribbage. $worth is tally-points.
tally-spoken = { $line } has { LIST($hands, style: "narrow") }, for { $worth }
line-row = row { $number }
line-column = column { $number }

## Why a move was refused.

refusal-placed-for-good = A card never moves once it is placed.
refusal-place-is-taken = That place is taken.
refusal-choose-a-place = Choose an empty place for this card.
refusal-starter-is-shared = The starter belongs to every row and column.
refusal-square-is-full = The square is full.
