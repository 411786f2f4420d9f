backup-screen-title = Backup

## Export.

backup-screen-export = Export everything
backup-screen-export-help = One file with your past games, daily calendar, games in progress, favourites and settings.
backup-screen-export-button = Export…
backup-screen-exporting = Gathering your games…
backup-screen-exported =
    { $results ->
        [one] { $fileName } holds { $results } past game, with your calendar, games in progress and settings.
       *[other] { $fileName } holds { $results } past games, with your calendar, games in progress and settings.
    }
backup-screen-exported-in-part =
    { backup-screen-exported } { $movesLeftOut ->
        [one] To keep it small enough to import, the oldest { $movesLeftOut } game went without moves.
       *[other] To keep it small enough to import, the oldest { $movesLeftOut } games went without moves.
    }

## Import.

backup-screen-import = Import a backup
backup-screen-import-help = Adds to what is here. No game is removed, and none is counted twice.
backup-screen-import-button = Import…
backup-screen-with-settings = Import its settings too
backup-screen-importing = Importing { $fileName }…
backup-screen-not-a-backup = This file is not a Baize backup.
# $cause - A whole sentence.
backup-screen-refused = { $cause } Nothing has been changed.
backup-screen-cut-off = This page lost touch with Baize during the import, which may or may not have finished. Start Baize and import the file again: nothing will be counted twice.
backup-screen-nothing-new = This backup adds nothing new.
# $news - A list of the five phrases below.
backup-screen-imported = Imported { $news }.
backup-screen-new-results =
    { $count ->
        [one] { $count } past game
       *[other] { $count } past games
    }
backup-screen-new-dailies =
    { $count ->
        [one] { $count } daily challenge
       *[other] { $count } daily challenges
    }
backup-screen-new-games-in-progress =
    { $count ->
        [one] { $count } game in progress
       *[other] { $count } games in progress
    }
backup-screen-new-own-games =
    { $count ->
        [one] { $count } game of your own
       *[other] { $count } games of your own
    }
backup-screen-new-favourites =
    { $count ->
        [one] { $count } favourite
       *[other] { $count } favourites
    }
backup-screen-new-settings =
    { $count ->
        [one] { $count } setting
       *[other] { $count } settings
    }
backup-screen-kept-both =
    { $count ->
        [one] A game in progress differs from your own, so both are kept: the backup's is set aside below.
       *[other] { $count } games in progress differ from your own, so all are kept: the backup's are set aside below.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }

## Games that wait beside the one in progress of the same kind.

set-aside-title = Games set aside
set-aside-help = Continuing one sets your own aside in its place. Neither counts as lost.
set-aside-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
set-aside-play = Continue
set-aside-discard = Discard
# $variant - A game with any house rules.
set-aside-discard-title = Discard this game of { $variant }?
set-aside-discard-warning = Its moves will be gone for good. No result is recorded.
