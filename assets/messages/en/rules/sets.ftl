## The sets of cards that leave together: noun phrases, which stand after "Discard".

set-sum = two cards that add up to { $sum }
set-alike = { count-cards } of one rank
set-run = { count-cards } of consecutive ranks
set-of-rank = { SPELL($cards) } { FORM($rank, form: "plural") }
# $ranks - A list of the next phrase.
set-of-ranks = { $ranks }
set-one = { FORM($rank, article: "indefinite") }
set-every = { FORM($rank, form: "plural") }
# $cards - One of the phrases above.
set-with-suits =
    { $suits ->
        [same] { $cards } of one suit
       *[different] { $cards } of different suits
    }

## $sets is one of those phrases, or several joined by the next.

sets-or = { $first }, or { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Discard every card.
sets-goal-tableau = Clear the tableau. Cards left anywhere else do not matter.
sets-rule = Free cards are discarded together: { $sets }.
sets-values = An ace counts 1, and jacks, queens and kings are never added up.
sets-runs-wrap = Suits do not matter, and the ace comes both after the king and before the two.
# $ranks - A list of set-every.
sets-stranded = { CAPITALISE($ranks) } never leave.
sets-dig =
    { $hasRuns ->
        [true] The top card of each pile is free. The cards of a set are lifted in turn, so you may also use one that an earlier card of the set uncovers. The first two that you lift must be neighbours in rank.
       *[false] The top card of each pile is free. The cards of a set are lifted in turn, so you may also use one that an earlier card of the set uncovers.
    }
sets-gist =
    { $hasMore ->
        [true] discard { $set }, and other sets
       *[false] discard { $set }
    }
sets-trait = discard { $sets }

dealing-jacks-parted = If a tableau pile is dealt exactly three jacks, the middle one changes places with the reserve’s highest card that is not a jack.
dealing-jacks-parted-trait = three jacks in a pile are parted

## A set that starts a foundation, as in King's Audience. $set is one of the first phrases.

founders-goal = Move every card to the foundations or the discards.
founders-score = each card that reaches a foundation or is discarded
founders-set-up = There are four foundations, one for each suit. They start empty.
# $top - A rank.
founders-rule = To start a foundation, pick { $set } while both are free. They go there together, with the { $top } on top, and it is then built down in suit to the two.
founders-gist = start each foundation with { $set }

## Perpetual Motion.

leftward-rule = A top card may move onto the leftmost pile whose top card has its rank, if that pile lies to its left. When every top card has the same rank, none of them may move in this way.
leftward-spaces = Only a deal fills an empty pile.
leftward-gist = deal round and round until four cards of a rank show together

## Why a move was refused.

refusal-no-sets = Cards do not leave three or four at a time in this game.
refusal-not-a-set = Discard { $sets }.
refusal-run-begins-apart = The first two cards lifted must be neighbours in rank.
refusal-not-founded = A foundation is started by { $set }, together.
refusal-not-next-down = A foundation is built down in suit.
refusal-not-leftmost = A card moves left, onto the first pile whose top card has its rank.
refusal-tops-are-alike = Every top card has the same rank, so none may move left.
