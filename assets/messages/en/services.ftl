## Why the game on the table cannot do what was asked.

table-is-paused = The game is paused.
table-is-won = The game is already won.
table-cannot-finish = The game cannot be finished automatically yet.
table-cannot-undo = There is nothing to undo.
table-cannot-redo = There is nothing to redo.
table-off-the-solution = The game is not on the way to a solution.
deal-number-out-of-range =
    { $hasNegatives ->
        [true] A deal's number is a whole number from 1 to { $most }, or -1 or -2.
       *[false] A deal's number is a whole number from 1 to { $most }.
    }
save-cursor-past-end = The undo cursor lies past the last move.
set-aside-game-gone = That game is no longer set aside.

## The daily challenge. $date is as in "2026-03-02".

challenge-not-yet = The challenge for { $date } cannot be played until that day.
challenge-before-first = The daily challenges begin on { $date }.

## Past games.

record-not-found = That game is not on record.
record-moves-not-kept = The moves of this game were not kept.
record-moves-misfit = The moves of this game do not fit its deal.
record-moves-do-not-win = The moves of this game do not lead to its win.

## Why a pasted deal code, such as "smokey/48213-FT", cannot be dealt.

code-too-much-text = That is too much text. Paste just the deal code.
code-unknown-game = The game in that code is misspelt, or belongs to a newer version of Baize.
code-not-found = There is no deal code in that. A code looks like { $example }.
code-number-out-of-range = The number in that code is not from 1 to { $most }.
code-cut-short = That code is cut short: two letters should follow its number.
code-mistyped = That code has a slip in it: its last two letters do not match the rest.
# $rules (String) - As the code spells them, such as "d9".
code-unknown-house-rules = There are no such house rules as "{ $rules }".
