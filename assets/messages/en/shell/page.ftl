## The page and the program behind it.

host-lost = This page has lost touch with Baize. Start Baize again to carry on where you were.
host-regained = This page is in touch with Baize again.
# $cause (String) - What the system said, in English.
host-call-unsent = The call could not be sent: { $cause }
clipboard-closed = The text could not be copied, because the clipboard is not open to this page.
screen-unloaded = That screen could not be loaded. Close Baize and open it again.
# $cause (String) - What the system said, in English.
page-table-undrawn = The table could not be drawn, but your game is safe. { $cause }
page-failed-start = Baize could not open the table
# The window's title.
page-title = { $game } – Baize

## Buttons that serve on many screens.

button-cancel = Cancel
button-close = Close
button-dismiss = Dismiss
# Shown for a moment on a button that copies.
button-copied = Copied
button-not-copied = Not copied
