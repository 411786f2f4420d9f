## Ranks, suits, cards and piles. Each is a bare noun phrase, to be nested in a sentence.
## The sentence asks for the form that it needs, as in FORM($card, article: "indefinite").
## A language may add options of its own, such as `case`, and attributes, such as `.gender`.

# Only English needs this: the article that a rank begins with.
rank-article =
    { $article ->
        [indefinite]
            { $rank ->
                [ace] an{ " " }
                [eight] an{ " " }
               *[other] a{ " " }
            }
       *[none] { "" }
    }
rank-singular =
    { $rank ->
        [ace] ace
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
       *[king] king
    }
rank-plural =
    { $rank ->
        [six] sixes
       *[other] { rank-singular }s
    }
# Any card of a rank: "ace", "an ace" or "aces".
rank-name =
    { $form ->
        [plural] { rank-plural }
       *[singular] { rank-article }{ rank-singular }
    }
# As it is printed in a card's corner.
rank-index =
    { $rank ->
        [ace] A
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] J
        [queen] Q
       *[king] K
    }
suit-name =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card-name = { rank-article }{ rank-singular } of { suit-name }
card-joker =
    { $article ->
        [indefinite] a joker
       *[none] joker
    }
# Printed across the top of the card.
card-joker-index = JOKER
card-face-down = face-down card
# "five or seven", "an ace or three"
# $rank (String) - The first, as in rank-name.
# $other - The second, as a phrase.
rank-either = { rank-name } or { $other }

## The cards that a pile would take, each with its article. $ranks is a rank-name or a rank-either.

wanted-of-suits = a card of { LIST($suits, type: "disjunction") }
wanted-in-suit = the { $ranks } of { $suit }
wanted-in-colour =
    { $colour ->
        [red] a red { $ranks }
       *[black] a black { $ranks }
    }
wanted-in-other-suit = { FORM($ranks, article: "indefinite") } of another suit
wanted-in-any-suit = { FORM($ranks, article: "indefinite") }

## Piles and numbers.

# A "column" is a tableau pile that is spread downwards, and a "pile" any other of the tableau.
pile-name =
    { $kind ->
        [tableau] tableau
        [column] column
        [foundation] foundation
        [cell] cell
        [reserve] reserve
        [waste] waste
        [stock] stock
       *[pile] pile
    }
# $number - Counted from the left, among the piles of its kind.
pile-numbered = { pile-name } { $number }

# What SPELL($count) gives: a number as running text writes it. SPELL takes options as FORM does.
number-spelled =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
       *[other] { $count }
    }
