## Games of the player's own. $name is what they typed.

# A game that has since been edited, in the statistics and among the games in progress.
own-game-replaced = { $name } (earlier rules)
own-game-deleted = { $name } (deleted)
own-game-no-name = The game needs a name.
own-game-long-name = A game's name may have at most { $most } characters.
own-game-already-shelved = You already have a game with these very rules: { $name }.
own-game-not-own = Only a game of your own can be deleted.
own-games-full = Baize keeps at most { $most } games of your own, counting their earlier rules.
# As in "The file with your settings was damaged."
file-own-games = the games that you have made

## A game's file.

game-file-not-ours = This is not a Baize game's file.
game-file-too-large = This is too large to be a game's file, which has at most { $kilobytes } kB.
game-file-not-json = The game's file has a mistake on line { $line }. Look there and just before it for a missing comma, bracket or straight quotation mark.
# "version" is a word in the file, and is not translated.
game-file-without-version = The game's file has no "version" that is a whole number.
game-file-newer = The game's file is of version { $version }, which needs a newer Baize.
game-file-not-unicode = Some letters of the game's name cannot be read. Save the file as UTF-8.
# $cause - One of the sentences above, or what is wrong with the rules.
game-file-refused = The game could not be opened. { $cause }
