## The native menus. An ampersand marks the letter that opens a menu with Alt.

menu-game = &Game
menu-edit = &Edit
menu-play = &Play
menu-view = &View
# Only on macOS.
menu-window = Window
menu-help = &Help
menu-licences = Licences
# Opens the page of downloads in a browser. It is in the page's own menu too.
menu-latest-version = Get the Latest Version

## The system's usual items. Use the words that the system itself has for them.

menu-cut = Cut
menu-copy = Copy
menu-paste = Paste
menu-select-all = Select All
menu-full-screen = Toggle Full Screen
# $platform (String) - "darwin" is macOS, and "win32" is Windows.
menu-quit =
    { $platform ->
        [darwin] Quit Baize
        [win32] Exit
       *[other] Quit
    }

## Items that only macOS has.

menu-services = Services
menu-hide = Hide Baize
menu-hide-others = Hide Others
menu-show-all = Show All
menu-minimize = Minimize
# Makes the window as large as it can be.
menu-zoom = Zoom
menu-close-window = Close Window

## Saving a file. $name is the file's name, and $path its whole path.

# The title of the system's dialog.
download-title = Save { $name }
download-completed = Saved as { $path }.
download-cancelled = { $name } was not saved.
download-interrupted = { $name } could not be saved. The disk may be full, or the folder read-only.

## Error boxes.

host-cannot-start-title = Baize could not start
host-folder-taken = Another Baize is using this data folder.
host-folder-taken-and-silent = Another Baize is using this data folder, and it does not answer.
host-cannot-show-title = Baize cannot show the table
# $cause (String) - What the system said, in English.
host-page-failed = { $cause } Your game is saved.
# $reason (String) - The system's code word, such as "crashed" or "oom".
host-page-keeps-stopping = Its window keeps stopping ({ $reason }). Your game is saved.

## Said in the terminal from which Baize was opened in a browser.

host-already-running = Baize is already running on this data folder.
host-no-browser = No browser could be started. Open the address yourself.
