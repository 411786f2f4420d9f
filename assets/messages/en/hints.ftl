### Why a hint suggests its move: a few words, with no full stop. The subject, left unsaid, is the
### move; a run of draws is told as an instruction. $card and $other are cards, such as "ten of
### hearts". To go "home" is to go to a foundation.

hint-wins = Wins the game

## The stock and redeals

hint-shuffles = Shuffles the rest for a fresh chance
hint-redeals-to-free = Redeals on the way to freeing the { $card }
hint-redeals = Brings other cards to the top
hint-closes-up = Closes up the gaps
hint-closes-up-and-deals = Closes up and deals new cards
hint-deals-first = Dealing first costs nothing, and shows more
hint-turns-to-foundation = Turns a new card to play on
hint-shows-next = Shows the next card
hint-gathers = Gathers the cards for another pass
hint-deals = Deals new cards
hint-starts-pass = Starts another pass
hint-draws-on = Moves on through the stock
hint-draws-new = Shows a new card to play
hint-looks-first = Look through the rest of the stock first
hint-seeks = Draw until a card can be played
# $use is what the card is wanted for. $other is the card that it is to be built on.
hint-draws-to =
    { $use ->
        [pair] Draw to the { $card }, which makes a pair
        [home] Draw to the { $card }, which can go home
        [build] Draw to the { $card }, which goes on the { $other }
        [space] Draw to the { $card }, for an empty column
       *[unsaid] Draw to the { $card }
    }
# The same, where the waste must be turned over on the way.
hint-goes-round-to =
    { $use ->
        [pair] Draw round to the { $card }, which makes a pair
        [home] Draw round to the { $card }, which can go home
        [build] Draw round to the { $card }, which goes on the { $other }
        [space] Draw round to the { $card }, for an empty column
       *[unsaid] Draw round to the { $card }
    }

## Gains. $later is true where a later move of the plan brings the gain, and this one leads to it.

hint-turns-up =
    { $later ->
        [true]
            { $count ->
                [one] Prepares to turn up a new card
               *[other] Prepares to turn up { $count } new cards
            }
       *[false]
            { $count ->
                [one] Turns up a new card
               *[other] Turns up { $count } new cards
            }
    }
hint-turns-up-under =
    { $later ->
        [true] Prepares to turn up the card under the { $card }
       *[false] Turns up the card under the { $card }
    }
# $pile is a kind of pile, such as "reserve".
hint-turns-up-in-pile =
    { $later ->
        [true] Prepares to turn up a card in the { $pile }
       *[false] Turns up a card in the { $pile }
    }
hint-clears-run =
    { $later ->
        [true] Prepares to clear a finished run
       *[false] Clears a finished run
    }
hint-empties =
    { $later ->
        [true] Prepares to empty a column
       *[false] Empties a column
    }
hint-sends-home =
    { $later ->
        [true] Prepares to send the { $card } home
       *[false] Sends the { $card } home at no risk
    }
hint-starts-foundation = Starts a foundation with the { $card }

## Making way for another card

hint-frees = Frees the { $card }
hint-frees-for-home = Frees the { $card } to go home
hint-makes-place = Makes a place for the { $card }
hint-makes-place-to-turn-up = Makes a place for the { $card }, to turn up a card
hint-lets-follow-home = Lets the { $card } follow it home

## Plain moves

hint-takes-home = Takes the { $card } home
hint-frees-cell = Frees a cell
hint-lengthens-run = Makes a longer run
# $suit is a suit, such as "hearts".
hint-joins-suit = Joins up a run of { $suit }
hint-out-of-reserve = Gets the { $card } out of the reserve
hint-parks = Keeps the { $card } where it blocks least
hint-into-play = Brings the { $card } into play
hint-fills-column = Fills the empty column, so that you can deal
# $pile is a kind of pile, such as "cell".
hint-fills-pile = Fills the { $pile }, so that you can deal
hint-uncovers = Uncovers the { $card }
hint-moves-aside = Moves the { $card } out of the way
# Said of a move of which nothing more is known.
hint-improves = Leads to a better position
hint-builds-on = Builds on the { $card }

## Games that do not build

hint-clears = Clears the { $card }
hint-clears-pair = Clears the { $card } and the { $other }
hint-clears-set = Clears { count-cards } at once
hint-gathers-rank = Brings two cards of one rank together
# $line is the line of the square that the card joins. $points is a number.
hint-scores-line =
    { $line ->
        [row] Scores { $points } in its row
       *[column] Scores { $points } in its column
    }
hint-improves-line =
    { $line ->
        [row] Improves the chances in its row
       *[column] Improves the chances in its column
    }
hint-spoils-least = Spoils the fewest chances
hint-new-hand = This hand can do no more that helps
hint-tries-post = Tries a hidden post, and shows its strength
hint-breaches = Opens the way through the wall
hint-takes-post = Takes a post on the way to the throne
hint-lets-follow = Lets the { $card } follow
hint-lets-more-follow =
    { $count ->
        [one] Lets { $count } more card follow
       *[other] Lets { $count } more cards follow
    }
hint-to-hour = Takes the { $card } to its place
hint-folds = Leaves one pile fewer
hint-into-row = Puts the { $card } in its row for good
hint-opens-gap = Opens a gap for the { $card }
hint-starts-row = Starts a row with the { $card }
hint-puts-after = Puts the { $card } after the { $other }

## Why the hint passes over an obvious move of $card. These are whole sentences.

hint-waits-for-look = The { $card } can wait: the stock comes round again, and knowing it shows which moves pay.
hint-waits-for-draw = The { $card } can wait: it can still be played after the draw, and you will have seen one more card.
hint-waits-to-hold = The { $card } could go home, but it is needed to hold the { $other }.
hint-waits-as-base = The { $card } could go home, but it may yet be needed to build on.
hint-waits-for-rival = The { $card } could move, but the { $other } makes better use of that place.
hint-waits = The { $card } could be played now, but looking ahead, more is gained by waiting.

## A refusal.

hint-is-stale = The cards have moved since that hint.
