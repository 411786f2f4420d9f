## The dialog around a game's rules.

rules-screen-back = Back to { $game }
rules-screen-house-rules = House Rules…
rules-screen-keep-beside = Keep Beside the Table
rules-screen-to-table = Go to the Table
rules-screen-to-daily = Go to the Challenge
rules-screen-play =
    { $inProgress ->
        [true] Continue { $game }
       *[false] Play { $game }
    }
# $rules - As in "draw 2, 3 passes".
rules-screen-with-house-rules = With your house rules: { $rules }.
rules-screen-picture = The opening layout of { $game }
# $aliases - A list of names.
rules-screen-aliases = Also called { LIST($aliases, type: "unit") }

## The panel beside the table.

rules-beside-title = Rules of { $game }
rules-beside-close = Close the rules

## Headings.

rules-screen-goal = Goal
rules-screen-set-up = Set-up
# A noun: how the game is played.
rules-screen-how-to-play = Play
rules-screen-special = What is special
rules-screen-tips = Tips
rules-screen-related =
    { $hasHouseRules ->
        [true] Related games, without house rules
       *[false] Related games
    }
rules-screen-winnable =
    { $hasHouseRules ->
        [true] Winnable deals, without house rules
       *[false] Winnable deals
    }
