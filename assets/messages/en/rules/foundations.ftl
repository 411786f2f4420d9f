## How the foundations start. $foundations is how many there are.

foundations-start-empty =
    { $foundations ->
        [1] The foundation, where cards go home, starts empty.
       *[other] The { count-foundations }, where cards go home, start empty.
    }
foundations-start-with =
    { $foundations ->
        [1] The foundation starts with { $starters }.
       *[other] The { count-foundations } start with { $starters }.
    }
foundations-some-start-with =
    { CAPITALISE(SPELL($started)) } of the { count-foundations } { $started ->
        [one] starts
       *[other] start
    } with { $starters }.
foundations-beak = The beak’s rank is the base rank, on which all { count-foundations } must start. The other { count-cards } of that rank are put there at once.
# Follows a sentence about the random cards that start the foundations: $started is how many.
foundations-dealt-base =
    { $started ->
        [1] Its rank is the base rank, on which all the others must start too.
       *[other] They are all of one rank, which is the base rank.
    }

# The noun phrases for $starters.
starter-card = the { $card }
starter-rank =
    { $count ->
        [1] { FORM($rank, article: "indefinite") }
       *[other] { SPELL($count) } { FORM($rank, form: "plural") }
    }
starter-ranks = { FORM($rank, form: "plural") }
starter-random =
    { $count ->
        [1] a random card
       *[other] { SPELL($count) } random cards
    }
starter-randoms = random cards
starter-per-suit = { $starters }, one of each suit

## The course of a foundation: a phrase that follows "build". $order is such as "up in suit".

course-from-base = { $order }, from the base rank
course-from-rank = { $order }, from { FORM($rank, article: "indefinite") }
course-from-card = { $order }, from the { $card }
# $ranks - As the cards print them.
course-listed = { $order } ({ LIST($ranks, type: "unit", style: "short") })
course-rank-to-rank = { $order }, from { $first } to { $last }
course-card-to-rank = { $order }, from the { $first } to { $last }
# For a foundation that goes through all the ranks more than once.
course-repeated = { $course } { count-times } over
course-for-each-suit = { $course }, one for each suit

## Building them. Where there are several sets of foundations, each set has a sentence.

# $place - Which set this is. The second of two is the "second".
# $foundations - How many are in the set.
foundations-build =
    { $place ->
        [first] Build { count-foundations } { $course }.
        [second]
            { $foundations ->
                [1] Build the other { $course }.
               *[other] Build the other { SPELL($foundations) } { $course }.
            }
        [next]
            { $foundations ->
                [1] Build the next { $course }.
               *[other] Build the next { SPELL($foundations) } { $course }.
            }
        [last]
            { $foundations ->
                [1] Build the last { $course }.
               *[other] Build the last { SPELL($foundations) } { $course }.
            }
       *[only] Build { the-foundations } { $course }.
    }
# For a set that is not built on, but gathers the cards of one rank.
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] The foundation takes
                [first] The first foundation takes
                [next] The next one takes
               *[other] The last one takes
            }
       *[other]
            { $place ->
                [only] The foundations take
                [first] The first { count-foundations } take
                [next] The next { SPELL($foundations) } take
               *[other] The last { SPELL($foundations) } take
            }
    } only the { FORM($rank, form: "plural") }{ $isOneEach ->
        [true] , one each.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] It is complete at { count-cards }.
       *[false] Each is complete at { count-cards }.
    }
foundations-meet = The two foundations of a suit share its cards, and may meet at any rank.
foundations-clock-face = The foundations stand as a clock face. Build each { $order } until its top card shows its hour: an ace for one, a jack for eleven, a queen for twelve. An ace goes on a king.
foundations-choose-any = The first card that you move to a foundation may be any card.
foundations-choose-from =
    { $source ->
        [reserve] Your first move must take a reserve card of your choice to a foundation.
       *[tableau] Your first move must take a tableau card of your choice to a foundation.
    }
# Stands on the table until the player has chosen.
prompt-choose-base =
    { $source ->
        [reserve] Choose a reserve card for a foundation: its rank starts them all.
        [tableau] Choose a tableau card for a foundation: its rank starts them all.
       *[any] The first card that you put on a foundation sets the rank that starts them all.
    }
foundations-chosen-base = Its rank becomes the base rank, on which every foundation must start.
foundations-chosen-then-dealt = Every empty pile is then dealt a card from the stock.

## Golf and its relatives, whose foundation goes up or down. $example is a clause.

foundations-any =
    { $foundations ->
        [1] the foundation
       *[other] any foundation
    }
foundations-either-way =
    Play a card to { foundations-any } if it is one rank higher or lower than the card on top{ $suits ->
        [any] , whatever its suit
        [color] { " " }and of the same colour
       *[other] { " " }and follows { $order }
    }: { $example }.
foundations-any-starts = Any card may start an empty foundation.
foundations-dead-kings = Nothing may be played on a king, not even a queen: only a card from the stock can cover it.

## Taking cards back.

take-back-never = A card that reaches a foundation stays there.
# $reachesPlay - False where it can go only to another foundation.
take-back-rule =
    The top card of a foundation may { $reachesPlay ->
        [true] be played again wherever it fits
       *[false] move to another where it fits
    }{ $when ->
        [above-starter] , unless it is the first card there.
        [above-dealt] , unless it was dealt there.
        [once-stock-is-empty] , but only once the stock is empty.
       *[always] .
    }
take-back-between = Where a rising and a falling foundation meet, cards may pass from one to the other.

take-back-never-trait = cards stay on the foundations
take-back-always-trait = cards may leave the foundations
take-back-above-starter-trait = all but the first card may leave a foundation
take-back-above-dealt-trait = all but a dealt card may leave a foundation
take-back-once-stock-is-empty-trait = cards may leave the foundations once the stock is empty

## Summaries and traits.

foundations-gist = feed { count-foundations } with no building
foundations-steps-gist = count up by ones, twos, threes and fours
# $clears - The tableau's shape, where the summary names it.
foundations-either-way-gist =
    { $clears ->
        [peaks] play one rank up or down to clear three peaks
        [pyramid] play one rank up or down to clear a pyramid
        [pyramids] play one rank up or down to clear the pyramids
       *[none] play one rank up or down
    }
foundations-dead-kings-detail = kings block
foundations-wrap-detail = king meets ace
foundations-two-way-detail = two-way foundations

foundations-none-trait = no foundations
# $kinds - The phrases below, one for each kind of foundation in the game.
foundations-trait = foundations { $kinds }
foundations-counted-trait = { count-foundations } { $kinds }
# With several kinds. The next message joins each kind to those after it.
foundations-mixed-trait = { count-foundations }: some { $kinds }
foundations-others-trait = { $first }, others { $rest }
foundations-kind-built = built { $course }
foundations-kind-collecting = for { FORM($rank, form: "plural") } alone
foundations-kind-from =
    { $base ->
        [dealt] built { $order } from a dealt rank
        [chosen] built { $order } from a rank that you choose
        [tableau] built { $order } from a tableau card that you choose
        [reserve] built { $order } from a reserve card that you choose
        [each] built { $order } from a random card
       *[any] built { $order } from any card
    }
foundations-own-starters-trait = { count-foundations }, each with its own first card
foundations-start-empty-trait = the foundations start empty
foundations-some-started-trait = { count-foundations } started for you
foundations-all-started-trait = the { FORM($rank, form: "plural") } start on the foundations
foundations-dead-kings-trait = nothing goes on a king
foundations-live-kings-trait = a queen goes on a king

## Why a move was refused.

refusal-stays-home = In this game, cards cannot come back from the foundations.
refusal-starter-stays = A foundation's first card stays there.
refusal-dealt-card-stays = The card that was dealt to this foundation stays there.
refusal-stays-until-stock-is-empty = Cards can leave the foundations only once the stock is empty.
refusal-base-card-first =
    First move a { $source ->
        [reserve] reserve
       *[tableau] tableau
    } card to a foundation: its rank starts them all.
refusal-foundation-full = That foundation is complete.
refusal-foundation-misfit = Only { $wanted } can start this foundation.
refusal-suit-has-its-piles = No more of these foundations can be { $suit }.
refusal-dead-king = Nothing can be played on a king.
