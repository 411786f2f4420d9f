## The data folder. $folder is a path, shown as it is.

storage-not-saving =
    { $cause ->
        [full] Your play is not being saved, because the disk is full.
        [read-only] Your play is not being saved, because the disk is read-only.
        [unread] Your play is not being saved, because Baize cannot read what is stored in { $folder }, and will not write over it.
       *[refused] Your play is not being saved, because Baize cannot write to { $folder }.
    } You can play on, and saving will resume as soon as it can.
storage-saving-again = Your play is being saved again.
storage-not-reading = Baize cannot read all that is in { $folder }, so some games and records may be missing for now. It will keep trying.
storage-reading-again = Your files can be read again.
storage-arrived = Baize has now read what was stored in { $folder }, and has added to it whatever you played meanwhile.
storage-rewritten = Your files disappeared from { $folder }. Baize has written again all that it held. The replays of old games may be missing.
# $title - One of the titles below.
storage-damaged =
    { $fault ->
        [missing] The file with { $title } was missing.
        [newer] The file with { $title } was written by a newer version of Baize.
       *[damaged] The file with { $title } was damaged.
    } { $hasGoodCopy ->
        [true] Its last good copy is in use.
       *[false] There was no good copy to go back to.
    }{ $isKeptAside ->
        [true] {" "}Baize keeps such files in { $folder }.
       *[false] {""}
    }
# $names - The settings' names in the file, in English.
storage-bad-settings = The stored setting { LIST($names, type: "unit") } could not be read, so its default is used.

## What a file holds, as in "The file with your settings was damaged."

file-own-picture = your own picture
file-settings = your settings
file-library = your favourite and recent games
file-results = a month of your results
file-replays = the moves of some past games
file-reviews = the reviews of some past games
file-game = your game of { $game }
file-daily-game = your daily challenge
file-brought-game = the deal that you brought
file-daily = your daily challenges
file-assisted = the deals that the solver has helped with
file-deals = the winnable deals of { $game }
file-window = the window's size and place
