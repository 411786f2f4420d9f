## Read aloud by screen readers, so kept short. Cards and piles are as in cards.ftl.

table-name = Card table
# What kind of thing each is, said after its name in place of "toolbar", "panel" and "image".
table-piles = piles
table-pile = pile
table-card = card
table-how-to-play = Arrow keys go between piles. Enter plays a card, Space picks it up and puts it down, D draws. Question mark lists all the keys.

## A pile: "Column 3: ten of clubs, 2 face down".

# $facts - Its cards from the top, then any of the phrases below, then its caption.
speech-pile = { CAPITALISE($pile) }: { LIST($facts, style: "narrow") }
speech-empty = empty
speech-empty-stock = empty, can be turned over
# $card - A rank, or one card.
speech-empty-takes = empty, takes { FORM($card, article: "indefinite") }
# $sign - The word written on the place, such as "Choose".
speech-empty-sign = empty, marked “{ $sign }”
# When none of them shows.
speech-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# The cards hidden under those just named.
speech-beneath = { NUMBER($count) } beneath
speech-face-down = { NUMBER($count) } face down
# Other piles lie on it, as in Pyramid.
speech-covered = covered
# The place to click for a redeal.
# $caption - As in caption-redeals.
speech-redeal = Redeal: { $caption }

## Cards picked up by keyboard. $more counts those that lie on $card.

speech-picked-up =
    { $more ->
        [0] Picked up { $card }.
       *[other] Picked up { $card } and { $more } more.
    }
speech-targets = Can go to { LIST($piles, style: "narrow") }.
speech-no-target = It has nowhere to go.
speech-put-back = Put back.
# Cards picked towards a set, and those that could join them.
speech-picked = Picked { $cards }.
speech-picked-mates = Goes with { LIST($cards, type: "disjunction") }.
speech-picked-whole = Pick it again to play it.
speech-picked-no-mate = Nothing goes with it.

## The two piles of a hinted move.

speech-route = { CAPITALISE($from) } to { $to }.
speech-route-pair = { CAPITALISE($from) } and { $to }.
speech-route-set = { CAPITALISE($piles) }.

## What has just happened.

speech-deal = { $game }, deal { $deal }.
speech-brought = { $game }, a deal that you brought.
# $more (Number) - The cards that went with $card.
speech-moved =
    { $more ->
        [0] { CAPITALISE($card) } to { $pile }.
       *[other] { CAPITALISE($card) } and { $more } more to { $pile }.
    }
speech-moved-pair = { CAPITALISE($card) } and { $other } to { $pile }.
speech-moved-set = { CAPITALISE($cards) } to { $pile }.
# $tally - What a row or a column now holds, as in tally-spoken.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Drew { $card }.
speech-restocked =
    { $count ->
        [one] { $count } card back to the stock.
       *[other] { $count } cards back to the stock.
    }
speech-redealt = The cards were dealt again.
speech-turned-up = Turned up { $card }.
# Automatic moves that are not read out.
speech-more-moves =
    { $count ->
        [one] { $count } more move.
       *[other] { $count } more moves.
    }
speech-undone = Undone.
speech-redone = Redone.
speech-won = You won.
