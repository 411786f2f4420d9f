## Which card goes on which: phrases that follow "build" or "run", such as "down in suit".

# A summary asks for the form "brief".
sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] in suit
                [alternate] in alternate colours
                [color] in colour
                [other-suit] on any other suit
               *[any] in any suit
            }
       *[full]
            { $suits ->
                [suit] in suit
                [alternate] in alternating colours
                [color] in the same colour
                [other-suit] in any suit but the same
               *[any] regardless of suit
            }
    }
sequence-ranks =
    { $ranks ->
        [down] down
        [up] up
        [either] up or down
        [same] by equal rank
       *[any] in any order
    }
sequence = { sequence-ranks } { sequence-suits }
# "up by twos in suit"
sequence-by-steps =
    { sequence-ranks } by { $step ->
        [6] sixes
       *[other] { SPELL($step) }s
    } { sequence-suits }
sequence-equal-rank = by equal rank

# A clause that shows the rule at work.
# $card - A spade, which is built on.
# $rank - That card's rank.
# $fitting - The ranks that go on it.
sequence-example =
    { $suits ->
        [suit] the { LIST($fitting, type: "disjunction") } of spades goes on the { $card }
        [alternate] a red { LIST($fitting, type: "disjunction") } goes on a black { $rank }
        [color] a black { LIST($fitting, type: "disjunction") } goes on a black { $rank }
        [other-suit] any { LIST($fitting, type: "disjunction") } but a spade goes on the { $card }
       *[any] any { LIST($fitting, type: "disjunction") } goes on any { $rank }
    }
sequence-example-equal-rank = a nine goes on another nine

sequence-wraps-both-ways = King and ace are neighbours, so either goes on the other.
sequence-does-not-wrap = King and ace are not neighbours.
sequence-wraps-down = A king goes on an ace.
sequence-wraps-up = An ace goes on a king.
sequence-wraps-trait = king and ace are neighbours
sequence-does-not-wrap-trait = king and ace are not neighbours
