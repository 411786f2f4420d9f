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
