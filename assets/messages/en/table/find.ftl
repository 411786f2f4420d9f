## The bar that lights a rank, a suit or one card on the table.

find-title = Find a card
# Keep it short: it stands beside seventeen buttons.
find-prompt = Pick a rank or suit
find-keys = Type a rank. The up and down arrows choose a suit, Enter goes back to the table, and Escape closes the bar.
# Keep it short. Cards that lie face down or buried in a pile are not counted.
find-count =
    { $count ->
        [0] None in sight
       *[other] { $count } in sight
    }
find-close = Stop finding
# Spoken for each card that is found.
# $card - Such as "ten of hearts".
# $pile - Such as "column 3".
# $above - How many cards lie on it.
speech-found =
    { $above ->
        [0] { CAPITALISE($card) }, on top of { $pile }.
        [one] { CAPITALISE($card) }, in { $pile } under one card.
       *[other] { CAPITALISE($card) }, in { $pile } under { $above } cards.
    }
