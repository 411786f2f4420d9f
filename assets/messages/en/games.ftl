## The names of games, their families and house rules.

# A language gives its own names by selecting on the id, and leaves the other games as they are:
#     game-name = { $id ->
#         [id-klondike] Косынка
#        *[other] { $name }
#     }
# $id (String) - The id that `baize games` prints, after "id-": a key cannot begin with a digit.
# $name (String) - The English name, or the one that a player gave their own game.
game-name = { $name }
# The language's further names for a game, with semicolons between, for the gallery's search:
#     game-other-names = { $id ->
#         [id-freecell] Солитер; Фриселл
#        *[other] { "" }
#     }
# $id (String) - As in game-name.
game-other-names = { "" }
# $houseRules - Such as "draw 2, 3 passes".
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
game-family-and-decks = { $family } · { game-decks }

## Most families are called after their best-known game.

family-klondike = Klondike
family-spider = Spider
family-freecell = FreeCell
# Games in which cards are discarded two at a time.
family-pairing = Pairing
family-golf = Golf
family-yukon = Yukon
family-forty-thieves = Forty Thieves
family-canfield = Canfield
family-gypsy = Gypsy
family-bakers-dozen = Baker's Dozen
family-beleaguered-castle = Beleaguered Castle
# Games laid out in fans of three cards.
family-fan = Fan
family-montana = Montana
family-numerica = Numerica
family-raglan = Raglan
family-terrace = Terrace
family-other = Other

## A player's changes to how many cards are drawn, and how often they may go through the stock.

house-rule-draw = draw { $draw }
house-rule-passes =
    { $passes ->
        [unlimited] unlimited passes
        [one] { $passes } pass
       *[other] { $passes } passes
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = { $game } has no waste, so it has no house rules.
house-rule-no-draw = { $game } always draws one card.
