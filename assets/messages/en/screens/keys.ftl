keys-title = Keyboard Help
keys-on-table = On the table
keys-in-gallery = In the gallery
keys-commands = Commands

## Drawn as keys.

keys-letters = A–Z
keys-arrows = Arrows

## What a key does in the gallery. "It" is the chosen game.

keys-gallery-search = Search
keys-gallery-choose = Choose a game
keys-gallery-play = Play it
keys-gallery-rules = Read its rules
