about-title = About Baize
about-name = Baize
about-version = Version { $version }
about-summary =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    } of solitaire, free under the MIT licence. Baize has no adverts and no accounts, and your games stay on this computer.

## The credits: each kind of thing, and where it came from.

about-courts = Court cards
about-courts-credit = Adrian Kennard, by way of @letele/playing-cards (CC0)
# The typefaces.
about-type = Type
about-type-credit = Inter by Rasmus Andersson, Barlow by Jeremy Tribby and Roboto Condensed by Google (SIL Open Font License)
about-icons = Icons
about-icons-credit = Lucide (ISC)
about-libraries = Built with
about-libraries-credit = Electron, electron-store, PixiJS, Preact and Zod (MIT), and Fuse.js and Fluent (Apache 2.0)
