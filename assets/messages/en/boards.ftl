## What is wrong with a board: the text of a deal, as another program or a person wrote it.
## A $card is a code, "TH", and a $line (String) the number of a line of that text.

board-too-large = That is too large to be a board: the limit is { $kilobytes } kB.
board-no-cards = There are no cards in that. Write each as a rank and a suit, such as AS, TD or 10♥.
board-not-a-card = "{ $text }" on line { $line } is not a card.
board-unknown-card = Line { $line } has "??" in place of a card. Every card must be named, even those that lie face down.
# $label (String) - As the board has it, such as "Freecells".
board-label-twice = Line { $line } is a second "{ $label }" line. Bring one board at a time.
board-several = That holds more than one board. Bring one at a time.
board-not-json = That looks like JSON, but line { $line } is broken or cut short.
# Only the command line says this.
board-names-no-game = The board does not say which game it is for. Name one with --game.
board-line-names-no-game = That is neither a board nor a position line: it has no "game".
board-one-line = The cards are all on one line, but this game needs a line for each column.
board-too-many-columns = Line { $line } is a column too many: the game has { $due }.
board-no-place =
    { $part ->
        [cell] The game has no cell for { $card } on line { $line }.
        [stock] The game has no stock for { $card } on line { $line }.
        [waste] The game has no waste for { $card } on line { $line }.
       *[reserve] The game has no reserve for { $card } on line { $line }.
    }
board-not-home = No foundation takes { $card } on line { $line }.
board-too-many-cards = That has too many cards for one board: { $count }, where the game has { $due }.
# $count (Number) - How often it is there: 2 or more.
board-card-too-often =
    { $count ->
        [2] { $card } is there twice, on { board-lines }.
       *[other] { $card } is there { $count } times, on { board-lines }.
    }
board-card-not-in-game = { $card } on { board-lines } is not one of this game's cards.
# Of a board or a game's file. $key (String) - A word in it, such as "stock".
json-key-twice = "{ $key }" is given twice, on { board-lines }. Keep only the one that you mean.
# Part of the three above.
board-lines =
    { COUNT($lines) ->
        [1] line { LIST($lines) }
       *[other] lines { LIST($lines) }
    }
board-missing =
    { COUNT($cards) ->
        [1] { LIST($cards) } is missing.
       *[other] { LIST($cards) } are missing.
    }
# $more (Number) - How many others are missing too.
board-many-missing = { LIST($cards, type: "unit") } and { $more } more are missing.
board-line-short = Line { $line } has too few cards.
# Two whole sentences, one after the other.
board-faults = { $first } { $second }
# $cause - One or more of the sentences above.
board-read-as = That looks like { $game }, but it cannot be dealt. { $cause }
board-already-won = That position is already won.
board-none-brought = There is no brought deal to go back to.
