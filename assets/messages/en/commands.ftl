## What the toolbar, the menus and the keyboard can ask for. An ellipsis promises a dialog.

command-new-deal = New Deal
command-restart = Restart
command-choose-deal = Deal and House Rules…
# The same, in the list of keys.
command-choose-deal-plain = Deal and House Rules
command-copy-deal-code = Copy Deal Code
command-bring-deal = Bring a Deal…
# The same, in the list of keys.
command-bring-deal-plain = Bring a Deal
command-copy-position = Copy Position
command-gallery = Game Gallery
command-daily = Daily Challenge
command-calendar = Daily Calendar
command-statistics = Statistics
command-awards = Awards
command-history = Past Games
command-backup = Backup…
# The same, in the list of keys.
command-backup-plain = Backup
command-undo = Undo
command-redo = Redo
command-finish = Finish
command-hint = Hint
command-outlook = Can I Still Win?
command-take-me-back = Take Me Back
command-show-me = Show Me
command-find-card = Find a Card
# Has the game's moves judged.
command-review = Review
command-pause = Pause
command-settings = Settings
# These three change the Size setting.
command-larger = Larger Text
command-smaller = Smaller Text
command-usual-size = Automatic Size
command-rules = Rules
# Opens or closes a panel at the side of the table.
command-rules-beside = Rules Beside the Table
command-lesson = Learn This Game
command-keys = Keyboard Help
command-about = About Baize
