## The toolbar and its menus.

# These two are short for a command, and must be part of its label.
toolbar-new = New
toolbar-daily = Daily
toolbar-more = More
# For screen readers.
toolbar-game = { $game }: open the Game Gallery
# $keys (String) - Such as "Shift+R".
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] On
       *[false] Off
    }
# As this language's keyboards print them. Any other key is a letter or a sign.
shortcut-key =
    { $key ->
        [Ctrl] Ctrl
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Shift
        [Enter] Enter
       *[other] { $key }
    }

## Remarks under the table.

remark-undo-brings-back = Until your first move, Undo brings back the game that you left.
remark-left-daily = This is an ordinary deal. The daily challenge is kept as you left it.
remark-left-daily-for-resumed = This is your unfinished { $game }. The daily challenge is kept as you left it.
remark-left-brought = The deal that you brought is kept. Bring a Deal leads back to it.
remark-no-code = A brought deal has no code. Copy Position gives its cards as text.
# $code (String) - A deal code, such as "klondike#5".
remark-code-copied = Copied { $code }
# When the clipboard would not take it.
remark-code = This deal's code is { $code }

## The status line. Most are names, which their values follow.

status-deal = Deal
status-deal-tip = Choose a deal
# Follows status-deal in place of a number, for cards that the player pasted, opened or set up.
status-brought = Brought
status-daily = Daily challenge
status-daily-tip = Open the calendar
# The game has had help that sees every card.
status-assisted = Assisted
status-house-rules = House rules
status-passes-left = Passes left
status-redeals-left = Redeals left
# The value of either of the two above.
status-no-limit = no limit
# Leads from a daily challenge to the game that was left for it.
daily-back-to-game = Back to { $game }

## Over the table.

finish-spoken = The win is certain. Press F to finish.
pause-title = Paused
pause-note = The clock is stopped, and your game will keep.
pause-resume = Resume
win-title = You won
# For screen readers: one of the figures, and then all of them.
win-figure-spoken = { $label }: { $value }
win-spoken = { LIST($figures) }.
# $deal (String) - Its number.
win-deal = Deal { $deal }
win-another-game = Another Game
win-calendar = Calendar
win-daily-streak =
    { $days ->
        [1] A new streak begins
       *[other] { $days } days in a row
    }
win-daily-late = Won after its day, so it adds to no streak
win-best =
    { $best ->
        [first] Your first win at this game
        [time] Your best time
        [moves] Your fewest moves
       *[both] Your best time and fewest moves
    }
win-tally =
    { $played ->
        [one] Won { $won } of { $played } game
       *[other] Won { $won } of { $played } games
    }
# Wins, one after another.
win-streak = { $wins } in a row
