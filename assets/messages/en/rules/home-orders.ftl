## Foundations whose ranks are listed outright. $suits is such as "in suit".

# $ranks - As the cards print them.
# $isOpen - The pile may begin anywhere in the list.
course-written =
    { $suits }, in the order { LIST($ranks, type: "unit", style: "short") }{ $isOpen ->
        [true] , going on from its first card
       *[false] { "" }
    }
course-there-and-back = { $suits }, from { $first } up to { $last }, and then from a second { $last } back down to { $first }
foundations-order-ends =
    { $repeats ->
        [true] The order starts over until the pile holds { count-cards }.
       *[false] A complete pile holds { count-cards }.
    }
foundations-order-repeats-freely = The order starts over as often as the cards allow.
foundations-order-detail = an unusual order

## Foundations that take whole runs, after others that take single cards.

foundations-whole =
    { $foundations ->
        [1] The next foundation takes
       *[other] Each of the other { SPELL($foundations) } takes
    } only a finished run from the tableau, all in one move, that goes { $course }.

## A direction that the first card built decides.

foundations-reversible = They may all be built down instead: the first card built on any of them decides for every one.
foundations-reversible-detail = you choose up or down
foundations-kind-reversible = built { $suits }, all up or all down as you choose
# Stands on the table until the player has chosen.
prompt-direction = The first card built on a foundation decides whether they all go up or down.
building-keeps-direction = A lone card takes either, but a pile of two or more must go on in the direction that it has.
building-keeps-direction-trait = build { $order }, one way to a pile
refusal-turns-back = A pile must go on in the direction that it has.

## The suits that start the foundations. $suit is such as "diamonds".

foundations-distinct-suits = The { FORM($rank, form: "plural") } that start them must all be of different suits.
own-suit-rule = Only { $suit } go to the foundation. Any of them may start it, and it is then built up in rank.
own-suit-idle = These rules leave out the { $suit }: they move only to the foundation, and nothing is built on them.
own-suit-gist = dig out the { $suit } and sort the other suits
own-suit-kind = for { $suit } alone
# Written on the empty foundation, within the width of a card.
place-suit = { CAPITALISE($suit) }
refusal-suit-goes-home = { CAPITALISE($suit) } move only to the foundation.
refusal-misfit-of-other-suits = That card does not fit there.
