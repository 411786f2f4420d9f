## Table and cards.

settings-looks = Table and cards
settings-looks-picture = The cards and table as set
settings-felt = Table
settings-felt-green = Green
settings-felt-blue = Blue
settings-felt-wine = Wine
settings-felt-slate = Slate
settings-felt-sand = Sand
settings-felt-walnut = Walnut
settings-felt-leather = Leather
settings-felt-linen = Linen
# The patterned fabric.
settings-felt-damask = Damask
settings-felt-midnight = Midnight
settings-felt-own = My picture
settings-back = Card back
settings-back-navy = Navy
settings-back-crimson = Crimson
settings-back-forest = Forest
settings-back-plum = Plum
settings-back-ink = Ink
# Art deco.
settings-back-deco = Deco
# Fine lines, as on a banknote.
settings-back-engraved = Engraved
settings-back-stars = Stars
settings-back-tartan = Tartan
# Glazed wall tiles.
settings-back-tiles = Tiles
# Bold geometric shapes.
settings-back-blocks = Shapes
settings-back-waves = Waves
# Orange boughs.
settings-back-orchard = Orchard
settings-back-own = My picture
settings-faces = Card faces
settings-faces-classic = Classic
settings-faces-modern = Modern
settings-faces-large-print = Large print
settings-four-colours = Four colours
settings-four-colours-help = Blue clubs and orange diamonds: still two dark suits and two warm.
# The choices are the letters themselves, such as "B D K A" and "J Q K A".
settings-letters = Letters on the cards
settings-dim = Dim cards that can’t move
settings-dim-help = Shades a card while others hold it down.
settings-dim-never = Never
# In Spider and the games of its family.
settings-dim-spider = In Spider
settings-dim-always = Always
settings-high-contrast = Your system asks for high contrast, so every table is shown plain.

## A table, a back and faces that go together. Each is named for a place, in one short word.

settings-matched = Matched themes
# A card club.
settings-matched-club = Club
settings-matched-library = Library
# A log cabin.
settings-matched-cabin = Cabin
settings-matched-salon = Salon
# A designer's studio.
settings-matched-studio = Studio
settings-matched-observatory = Observatory

## The player's own picture. $use is what it is for, and $name is its file's name.

picture-choose =
    { $use ->
        [back] Picture for the Back…
       *[table] Picture for the Table…
    }
picture-remove =
    { $use ->
        [back] Remove my picture for the back
       *[table] Remove my picture for the table
    }
picture-help = JPEG, PNG or WebP, up to { $megabytes } MB. Backups include it.
picture-too-large = { $name } is larger than { $megabytes } MB. Choose a smaller picture.
picture-too-fine = { $name } has more than { $megapixels } megapixels. Choose a smaller picture.
picture-unknown = { $name } can’t be read as a picture. Choose a JPEG, PNG or WebP file.
picture-damaged = { $name } is cut short or damaged. Choose another copy of it.
picture-no-webp = This browser can’t save a picture for Baize. Choose it in Chrome, Edge or Firefox.
