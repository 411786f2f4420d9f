## The editor, in which a player makes a game. Its questions are in editor-questions.ftl.

rules-screen-make-own = Make My Own Version…
editor-title =
    { $edits ->
        [true] Edit My Game
       *[false] Make My Own Version
    }
editor-name = Name
# The name that a new game has until the player types another.
editor-first-name = My { $game }
editor-edit-note = Changed rules start new statistics. Past games keep the rules that they were played by.
editor-reset = Undo All Changes
editor-save = Save
editor-save-and-play = Save and Play
editor-limits = A game may have up to { $decks } decks, { $cells } cells and { $piles } piles in all, with up to { $cards } cards dealt to a pile.
editor-preview = Preview of the game
editor-twin =
    { $isExact ->
        [true] These are the rules of { $game }.
       *[false] This plays just like { $game }. Only the scoring or the numbers of the deals differ.
    }
# A button that unfolds a section's less common questions.
editor-more =
    { $count ->
        [one] { $count } more rule
       *[other] { $count } more rules
    }

## Headings.

editor-section-cards = Cards
editor-section-columns = Columns
editor-section-building = Building
editor-section-spaces = Spaces
editor-section-cells = Cells
editor-section-reserve = Reserve
editor-section-stock = Stock
editor-section-redeals = Redeals
editor-section-foundations = Foundations
editor-section-discards = Pairs and discards
editor-section-goal = Goal
editor-section-scoring = Scoring
# Above the questions about one of several kinds of foundation, sets of cards, or zones of columns.
editor-record =
    { $section ->
        [foundations] Foundations of kind { $number }
        [discards] Set { $number }
       *[other] Zone { $number }
    }

## How a row of piles is dealt. The answers are in lower case, as they follow their question.

editor-pile-count =
    { $part ->
        [reserve] Reserve piles
       *[tableau] Number of columns
    }
editor-heights =
    { $part ->
        [reserve] Cards in each reserve pile
       *[tableau] Cards in each column
    }
editor-height =
    { $part ->
        [reserve] Cards in reserve pile { $number }
       *[tableau] Cards in column { $number }
    }
editor-heights-rising = 1, 2, 3 and so on
editor-heights-falling = fewer in each, down to 1
editor-heights-alike =
    { $count ->
        [0] none
       *[other] { $count } in each
    }
# The number for each pile is in a row of boxes beneath.
editor-heights-own = as below
editor-faces =
    { $part ->
        [reserve] Face up in the reserve
       *[tableau] Face up in the columns
    }
editor-facing =
    { $facing ->
       *[all] every card
        [top] the top card
        [two] the top two
        [three] the top three
        [five] the top five
        [alternate] every other card
        [none] none
    }
editor-facing-own = as in the original

## An answer that is a list. $label is its question.

editor-list-item = { $label }, item { $number }
editor-list-add = Add one
editor-list-remove = Remove the last

## Rules that make no sense. Each sentence stands beneath the question at fault.

editor-faults = These rules do not work together yet.
# Names a question by its label, and by its heading too if it is under another one.
editor-rule =
    { $isElsewhere ->
        [true] “{ $section }: { $label }”
       *[false] “{ $label }”
    }
editor-rule-answered = { editor-rule } set to “{ $answer }”
# $others - A list of the two phrases above, any one of which would do.
editor-needs = This needs { LIST($others, type: "disjunction") }.
# $other - One of those two phrases.
editor-excludes = This does not go with { $other }.
# $count (Number) - The cards dealt to every part of the table.
# $cards (Number) - The cards in the pack.
editor-deals-too-many =
    { $hasStock ->
        [true] The deal takes { $count } cards, which leaves none of the { $cards } for the stock. Deal fewer, or add a deck.
       *[false] The deal takes { $count } cards, but there are only { $cards }. Deal fewer, or add a deck.
    }
editor-deals-too-few = The deal takes { $count } of the { $cards } cards. Deal the rest, or add a stock.
editor-no-room = The foundations have room for only { $room } of the { $count } cards.
# A line in the list of faults. $rule is editor-rule, and $problem a whole sentence.
editor-fault = { $rule } – { $problem }

## The solver at work on a game of the player's own.

own-game-survey-starting = The solver is trying some deals…
own-game-survey-progress = The solver has tried { $tried } of { $deals } deals so far.

## The shelf of the player's own games, and their rules pages.

gallery-own = My games
gallery-own-empty = Open any game's rules and choose Make My Own Version, or open a game's file that someone has sent you.
gallery-own-open = Open a Game's File…
own-game-saved = { $game } is now under My games in the gallery.
own-game-already-here = You already have this game, as { $game }.
own-game-yours = A game of your own
own-game-edit = Edit…
own-game-share = Share as a File…
own-game-delete = Delete…
own-game-delete-title = Delete this game?
own-game-delete-action = Delete
own-game-delete-note = { $game } will leave your shelf. Its statistics and replays stay, and so does a deal in progress.
own-game-retired = These rules are no longer under My games.
own-game-restore = Put Back
