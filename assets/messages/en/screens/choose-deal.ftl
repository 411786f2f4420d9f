## The dialog that deals a game by number or by code, and sets its house rules.

choose-deal-title = Deal { $game }
# A verb.
choose-deal-confirm = Deal
choose-deal-field = Deal number or code
# Stands in the empty field.
choose-deal-random = Random
choose-deal-numbers =
    { $microsoft ->
        [true] The numbers are those of Microsoft FreeCell.
       *[false] A number always gives the same cards.
    }
# What a pasted code names.
# $variant - A game with any house rules, as in "Klondike (draw 2)".
choose-deal-coded = { $variant }, deal { $deal }.
choose-deal-borrowed-rules = The code's rules are for this deal only. Your own stay as they are.
choose-deal-bad-number =
    { $hasNegatives ->
        [true] Enter a whole number from 1 to { $most }, or -1 or -2.
       *[false] Enter a whole number from 1 to { $most }.
    }
choose-deal-on-table = The deal on the table
choose-deal-copy = Copy Code
choose-deal-displaced = Until your first move, Undo brings back your unfinished { $game }.

## House rules.

choose-deal-draw = Cards drawn
# $usual - How many cards the game itself draws, as in "3" or "3-2-1".
choose-deal-draw-usual = Usually { $usual }.
choose-deal-passes = Passes
choose-deal-passes-choice =
    { $passes ->
        [unlimited] No limit
       *[other] { $passes }
    }
choose-deal-passes-usual =
    { $passes ->
        [unlimited] Usually no limit.
       *[other] Usually { $passes }.
    }
choose-deal-rules-note =
    { $changed ->
        [true] House rules hold until changed, and keep their own records.
       *[false] These are the usual rules. Change them to play by house rules.
    }
