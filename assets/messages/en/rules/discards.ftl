## Cards that leave in pairs. $match is one of the next four phrases, which follow "cards".

pairs-by-sum = that add up to { $sum }
pairs-by-rank = of the same rank
pairs-by-near-rank = of the same or neighbouring ranks
pairs-by-suit = of the same suit
pairs-goal = Discard every card by making pairs.
pairs-goal-tableau = Clear the tableau by discarding pairs. Cards left anywhere else do not matter.
pairs-rule =
    { $reach ->
        [touching] Discard any two free cards { $match } that touch, at a side or a corner.
        [line] Discard any two cards { $match } that share a row or a column, however far apart.
       *[any] Discard any two free cards { $match }.
    }
pairs-ace-value = An ace counts 1.
pairs-values = An ace counts 1, a jack 11, a queen 12 and a king 13.
pairs-values-and-single = An ace counts 1, a jack 11, a queen 12 and a king 13, so { FORM($rank, article: "indefinite") } goes alone.

# $clears - The tableau's shape, where the summary names it.
pairs-gist =
    { $reach ->
        [touching] pair touching cards
        [line] in rows and columns, pair cards
       *[any] pair cards
    } { $clears ->
        [peaks] { $match } to clear three peaks
        [pyramid] { $match } to clear a pyramid
        [pyramids] { $match } to clear the pyramids
       *[none] { $match }
    }
pairs-stock-stays-detail = the stock may stay
pairs-trait =
    { $reach ->
        [touching] touching pairs { $match }
        [line] pairs { $match } in a row or column
       *[any] pairs { $match }
    }

## Aces Up.

outranked-rule = Discard the top card of a pile whenever a higher card of the same suit is on top of another. Aces are high.
outranked-gist = discard lower cards of a suit to leave the aces
outranked-trait = outranked cards are discarded

## Its own goal. A score- message is a $deed of score-rule.

goal-aces-left = Discard every card but the { SPELL($aces) } aces.
goal-aces-left-trait = won with only the aces left
score-aces-left = each card discarded

goal-few-left = Discard all but { count-cards }.
goal-few-left-trait = a few cards may be left
score-few-left = each card discarded

## Why a move was refused.

refusal-stays-discarded = Discarded cards cannot come back.
refusal-no-pairs = Cards are not paired in this game.
refusal-not-a-pair =
    { $by ->
        [sum] A pair must add up to { $sum }.
        [near-rank] A pair must be of the same or neighbouring ranks.
        [suit] A pair must be of one suit.
       *[rank] A pair must be of one rank.
    }
refusal-needs-a-partner =
    { $by ->
        [sum] Cards leave in pairs, which must add up to { $sum }.
        [near-rank] Cards leave in pairs, which must be of the same or neighbouring ranks.
        [suit] Cards leave in pairs, which must be of one suit.
       *[rank] Cards leave in pairs, which must be of one rank.
    }
refusal-not-touching = The two cards must touch, at a side or a corner.
refusal-not-in-one-line = The two cards must share a row or a column.
refusal-not-outranked = A card leaves only while a higher one of its suit shows. Aces are high.

## Pairing a card with the one that lies on it, as some play Pyramid.

only-cover-rule = A card may also pair with a free card that lies on it, if no other covers it.
only-cover-trait = a card may pair with its only cover
only-cover-strict-trait = a covered card never pairs
