## What is unusual in the deal. Each sentence follows the one that lays out the piles.

dealing-kings-to-bottom = Each king is then moved to the bottom of its pile.
dealing-low-cards-buried = The aces and twos are dealt first, so they lie at the bottom of the piles.
# The game is Penguin.
dealing-beak = The bottom card of the first pile is called the beak.
dealing-distinct-ranks = No pile is dealt two cards of the same rank.
dealing-kings-under-stock = A king that turns up during the deal goes under the stock, and another card takes its place.
dealing-skim = During the deal, a card that fits a foundation goes straight there, leaving its pile a card short.
dealing-skim-aces = An ace that turns up during the deal goes straight to a foundation, and another card takes its place.
dealing-skim-aces-short = An ace that turns up during the deal goes straight to a foundation, leaving its pile a card short.
# These two follow the sentence that lays out the cells.
dealing-middle-cells = The cards go to the middle ones.
dealing-starter-in-cells = At least one of those cards is an ace or a king.

dealing-kings-to-bottom-trait = kings start at the bottom
dealing-starter-per-suit-trait = one starting card of each suit
dealing-low-cards-buried-trait = aces and twos start at the bottom
dealing-beak-trait = the first card dealt sets the base rank
dealing-distinct-ranks-trait = no rank twice in a pile
dealing-kings-under-stock-trait = no king is dealt
dealing-skim-trait = cards go to the foundations during the deal
dealing-skim-aces-trait = aces go to the foundations during the deal
dealing-skim-aces-short-trait = aces go up during the deal, and are not replaced
dealing-middle-cells-trait = the middle cells are dealt to
dealing-starter-in-cells-trait = an ace or king starts in a cell
dealing-ordinary-trait = an ordinary deal
