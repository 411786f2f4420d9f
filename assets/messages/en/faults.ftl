## Rules that make no sense. $field and $other are paths into a game's file, such as "stock.to", or
## a path with its value, such as "stock.to = waste". They are never translated.

# $others - A list of such paths, any one of which would do.
fault-needs = "{ $field }" needs { LIST($others, type: "disjunction") }.
fault-excludes = "{ $field }" does not go with { $other }.
fault-at-most = "{ $field }" may be at most { $most }.
fault-repeats = "{ $field }" names { $value } twice.
fault-too-few-cards = "{ $field }" asks for cards that the pack does not have.
fault-hidden-top = "{ $field }" deals a free card face down, where nothing would turn it up.
fault-face-down = "{ $field }" must be dealt face up to go with { $other }.
fault-face-up = "{ $field }" must be two cards or more, all face down, to go with { $other }.
fault-no-short-row = "{ $field }" needs a stock that deals some full rows and then a short one.
fault-empty-places = "{ $field }" must list { $count } empty places.
fault-king-piles = "{ $field }" must list { $count } piles, one for each king, and deal a single card to the first alone.
fault-empty-place = "{ $field }" must deal a card to every place of this shape.
fault-line = "{ $field }" must deal single face-up cards to the start of the line, and nothing after them.
fault-places =
    { $count ->
        [one] "{ $field }" must list the shape's one place.
       *[other] "{ $field }" must list the shape's { $count } places.
    }
fault-pile-too-long =
    { $most ->
        [one] "{ $field }" may deal at most one card to a pile in this game.
       *[other] "{ $field }" may deal at most { $most } cards to a pile in this game.
    }
fault-no-room = "{ $field }" has room for { $room } of the game's { $count } cards.
fault-too-many-piles = "{ $field }" makes { $count } piles in all, and a game may have at most { $most }.
# $count (Number) - The cards dealt to every part of the table.
# $cards (Number) - The cards in the pack.
fault-deals-too-many =
    { $hasStock ->
        [true] "{ $field }" deals { $count } cards, which leaves none of the game's { $cards } for the stock.
       *[false] "{ $field }" deals { $count } cards, but the game has only { $cards }.
    }
fault-deals-too-few = "{ $field }" deals { $count } of the game's { $cards } cards, and there is no stock for the rest.

## Values that do not fit the schema

fault-not-rules = These are not the rules of a game.
fault-unknown = "{ $field }" is not a rule that Baize knows.
fault-missing = "{ $field }" is missing.
fault-at-least = "{ $field }" must be at least { $least }.
fault-one-of = "{ $field }" must be { LIST($values, type: "disjunction") }.
fault-invalid = "{ $field }" cannot have that value.
