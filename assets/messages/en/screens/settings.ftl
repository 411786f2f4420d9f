settings-title = Settings

## Play.

# A noun.
settings-play = Play
# The next three follow it, as ways to move a card.
settings-clicks = Move a card by
settings-clicks-play = One click
# A click on the card, and then one on its place.
settings-clicks-select = Card, then place
settings-clicks-double = Double click
# "Home" is the foundations.
settings-clicks-help =
    { $mode ->
       *[play] A click plays a card to its best place.
        [select] A click selects a card, and the next puts it down. A double click plays it.
        [double] Only a double click plays a card to its best place.
    } A right click sends it home.
settings-auto-move = Auto-move
settings-auto-move-off = Off
settings-auto-move-safe = When safe
settings-auto-move-always = Always
# "Home" is the foundations.
settings-auto-move-help =
    { $mode ->
        [off] No card goes home until you play it.
       *[safe] A card goes home by itself once no other card could need it.
        [always] A card goes home as soon as it can, even if you may need it.
    }
settings-timed-score = Timed scoring
settings-timed-score-help = In Klondike games, time costs points and a quick win earns a bonus.
settings-left-handed = Left-handed layout
settings-left-handed-help = Puts the stock on the other side.
settings-layout-picture = The layout as set

## Deals and help.

settings-solver = Deals and help
settings-deals = New deals
settings-deals-random = Random
settings-deals-winnable = Winnable
# $measure - A whole sentence on how deals are graded.
settings-deals-help = Every choice but Random deals only what the solver has already won. { $measure }

## Motion and sound.

settings-motion = Motion and sound
settings-speed = Animation speed
settings-speed-relaxed = Relaxed
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = Instant
settings-speed-less-motion = Your system asks for less motion, so cards move at once.
settings-celebration = Celebrate a win
settings-celebration-help = Any click or key skips it.
settings-celebration-still = Left out while cards move at once.
settings-celebration-varied = Different each time
settings-celebration-trail = Bouncing trail
settings-celebration-fireworks = Fireworks
settings-celebration-rosette = Rosette
settings-celebration-ribbon = Ribbon
settings-celebration-house = House of cards
settings-celebration-none = No celebration
settings-sound = Sound
settings-sound-help = Quiet sounds of cards on cloth.
settings-volume = Volume
# Deals on a small table, to show the speed and the sound.
settings-try = Try It
# Shows the chosen celebration on the same small table.
settings-try-win = Try a Win

## Display.

settings-display = Display
# Add "(Language)" in English, for a player who cannot read the language on show.
settings-language = Language
settings-language-system = Same as the system
# Shown in Settings and About, in every language but English.
language-model-made = This translation is model-made: an AI model wrote it, and it may have mistakes.
language-unloaded = That language could not be loaded. Start Baize again to see it.
settings-size = Size
settings-size-help = Of the text, buttons and panels. The cards always fill the table.
# The size grows with the window.
settings-size-auto = Automatic
# After a key has changed it. $size is a percentage, or "Automatic".
settings-size-now = Size: { $size }
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-clock = Show the clock
settings-clock-help = Hidden, it still keeps time.
settings-score = Show the score
settings-score-help = Points as they are earned, or money and the bankroll.
settings-collection = Show the collection
settings-collection-help = Awards, and the gallery’s marks, tours and suggestions.
settings-statistics = Show statistics
settings-statistics-help = Hidden, your results are still recorded.
