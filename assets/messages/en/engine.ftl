## What an empty place or its label says. Each must fit the width of a card.

# The heap that discarded cards go to.
place-discards = Out
# A foundation that takes a whole run from king to ace.
# $king, $ace - The letters on those cards.
place-king-to-ace = { $king }–{ $ace }
# A foundation that takes a whole run from any rank.
place-run = Run
# A foundation that any card may start.
place-any = Any
# A foundation whose first card the player must choose.
place-choose = Choose
# A pile that is dealt its card once the player has chosen.
place-dealt-later = Later
# $rank - As a card prints it: "9", "Q".
place-up-to = Up to { $rank }
place-direction =
    { $direction ->
        [down] Down
       *[up] Up
    }
# $step (Number) - The distance in rank from one card to the next.
place-leaps =
    { $direction ->
        [down] Down by { $step }
       *[up] Up by { $step }
    }
# The pile that gathers the four cards of one rank.
# $rank (String) - A, 2 to 9, T, J, Q or K.
# $number (Number) - Its value, from 1 to 13.
place-hour =
    { $rank ->
        [A] Aces
        [J] Jacks
        [Q] Queens
        [K] Kings
       *[other] { $number }s
    }

## A move's notation. A $pile is named as in the notation: "t1", "w".

notation-not-a-move = That is not a move. Moves look like s, w-t3, t2-t5:3 or t1+t4.
notation-no-such-pile = This game has no pile { $pile }.
notation-bad-count = A move cannot take { $count } cards.

## Cards from outside that make no deal. $count is what was given, and $due what the game deals.

deal-pile-count = The deal has { $count } piles, not { $due }.
# $cards (String) - Codes with spaces between: "AC 2D".
deal-card-list =
    { $isCut ->
        [true] { $cards } and more
       *[false] { $cards }
    }
# $extra - A deal-card-list, as is $missing.
deal-wrong-cards =
    { $fault ->
        [extra] The deal must hold each of the game's { $count } cards: too many of { $extra }.
        [missing] The deal must hold each of the game's { $count } cards: missing { $missing }.
       *[both] The deal must hold each of the game's { $count } cards: too many of { $extra }; missing { $missing }.
    }
deal-pile-size =
    { $count ->
        [one] Pile { $pile } holds { $count } card, but is dealt { $due }.
       *[other] Pile { $pile } holds { $count } cards, but is dealt { $due }.
    }
deal-cell-count =
    { $count ->
        [one] The cells hold { $count } card, but are dealt { $due }.
       *[other] The cells hold { $count } cards, but are dealt { $due }.
    }
deal-home-count =
    { $count ->
        [one] The foundations hold { $count } card, but are dealt { $due }.
       *[other] The foundations hold { $count } cards, but are dealt { $due }.
    }
# $card (String) - A code: "TH".
deal-home-card = { $card } cannot be dealt to { $pile }.
deal-wrong-ends = The deal must begin with QH and end with KH, not with { $first } and { $last }.
deal-wrong-throne = Both kings of spades must be dealt to t1.
# $key (String) - A key of a position line, such as "tableau".
deal-too-many-piles = "{ $key }" lists { $count } piles, but the game has { $due }.
# $cause - A whole sentence.
deal-not-a-line = This is not a position line: { $cause }
deal-no-stock = "stock" lists cards, but the game has no stock.
deal-not-a-card = "{ $text }" in pile { $pile } is not a card.

## A position from the middle of a game that play cannot reach. Words in quotes are keys of a
## position line, and stay as they are. A $pile is named as in the notation: "t1", "f2".

position-pile-overfull =
    { $most ->
        [one] Pile { $pile } has room for { $most } card, but holds { $count }.
       *[other] Pile { $pile } has room for { $most } cards, but holds { $count }.
    }
position-gone-from-under = Place { $pile } is empty, although a card still covers it.
# $card (String) - A code: "TH".
position-card-misplaced = { $card } cannot lie where it does in pile { $pile }.
position-part-run = Foundation { $pile } takes only a whole run.
position-no-base = A foundation must hold a card, or "baseRank" say which rank starts them.
position-stock-overfull = The stock and the waste hold too many cards: { $count }, where the game deals them { $most }.
position-disorder = Pile { $pile } has more cards face down or out of sequence than play could leave there.
position-none-face-down = Pile { $pile } has a card face down, but this game deals none so.
position-top-face-down = The top card of pile { $pile } cannot lie face down.
position-pass = "pass" can be at most { $most } in this game.
position-redeals = "redeals" can be at most { $most } in this game.
position-no-counter = This game has no counter "{ $name }".
position-no-waste = "waste" lists cards, but the game has no waste.

## Games

game-unknown = There is no game with the id "{ $id }".
game-newer-rules = That game of { $game } was played under rules from a newer version of Baize.
