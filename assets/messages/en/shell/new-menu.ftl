## The menu beside New, which holds a game's variants and the difficulty of deals.

new-menu = Variant and difficulty
new-menu-variant = Variant
new-menu-difficulty = Difficulty
# After a difficulty is chosen. "New" is the toolbar's button.
new-menu-next-deal =
    { $wish ->
       *[random] New will deal at random.
        [winnable] New will deal a game that can be won.
        [easy] New will deal an easy game.
        [medium] New will deal a medium game.
        [hard] New will deal a hard game.
    }
new-menu-looking = Looking for such a deal…
new-menu-still-looking = No such deal has been found yet. The search goes on, so try New in a little while.

## What sets a game apart from its variants. Three must fit in a row on a tile: about ten letters each.

# $count (Number) - The cards drawn from the stock at a time: 1 or 3.
sibling-draw = Draw { $count }
sibling-suits =
    { $count ->
        [one] { $count } suit
       *[other] { $count } suits
    }
# $count (Number) - FreeCell's free cells: 2, 3 or 4.
sibling-cells = { $count } cells
# Klondike for stakes.
sibling-vegas = Vegas
# The usual rules, as against the relaxed ones.
sibling-classic = Classic
sibling-relaxed = Relaxed
# In the toolbar, these three stand before a row of numbers to choose from.
siblings-draw = Draw
siblings-suits = Suits
siblings-cells = Cells
