## Why a backup is refused.

# $cause - One of the sentences below.
backup-refused = { $cause } Nothing has been changed.
backup-is-empty = This file is empty.
backup-not-ours = This file is not a Baize backup.
backup-too-large = This file is larger than { $megabytes } MB, which is the most that a backup may be.
backup-newer-format = This backup is from a newer version of Baize: its format is version { $version }. Update Baize to import it.
# $game (String) - A game's id, such as "klondike".
backup-newer-game = This backup is from a newer version of Baize: it has games of "{ $game }". Update Baize to import it.
backup-newer-content = This backup is from a newer version of Baize: it holds something that this one cannot read. Update Baize to import it.
# $cause - A whole sentence, mostly one of those below.
backup-damaged = This backup is damaged. { $cause }

## What is wrong with a damaged backup. "It" is the backup.

backup-cut-short = It is cut short, or has something else at its end.
backup-not-json = It is not valid JSON.
backup-not-json-at = It is not valid JSON at line { $line }.
backup-without-version = It does not say which version it is.
backup-without-content = Its contents are missing.
backup-bad-checksum = What it holds no longer matches its checksum.
backup-unreadable-part =
    { $part ->
        [settings] Its settings are missing or cannot be read.
        [pictures] Its pictures cannot be read.
        [favourites] Its favourites are missing or cannot be read.
        [recent] Its list of recent games is missing or cannot be read.
        [ownGames] Its games of your own cannot be read.
        [lessons] Its list of the lessons taken cannot be read.
        [daily] Its daily calendar is missing or cannot be read.
        [assistedDeals] Its list of the deals that the solver helped with cannot be read.
        [gamesInProgress] Its games in progress are missing or cannot be read.
        [setAside] Its games set aside cannot be read.
        [reviews] Its reviews cannot be read.
       *[results] Its past games are missing or cannot be read.
    }
# $number (Number) - The place of a past game in the file.
backup-unreadable-result = Result { $number } cannot be read.
# $cause - A whole sentence about its moves.
backup-unplayable-result = Result { $number }: { $cause }
# $game - A game's name.
backup-unplayable-game = Its unfinished game of { $game } does not follow the rules.
