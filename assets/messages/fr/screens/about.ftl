about-title = À propos de Baize
about-name = Baize
about-version = Version { $version }
about-summary =
    { $count ->
        [one] { $count } jeu
       *[other] { $count } jeux
    } de solitaire, libres et gratuits sous licence MIT. Baize n’a ni publicité ni compte, et vos parties restent sur cet ordinateur.

about-courts = Figures
about-courts-credit = Adrian Kennard, via @letele/playing-cards (CC0)
about-type = Polices
about-type-credit = Inter de Rasmus Andersson, Barlow de Jeremy Tribby et Roboto Condensed de Google (SIL Open Font License)
about-icons = Icônes
about-icons-credit = Lucide (ISC)
about-libraries = Réalisé avec
about-libraries-credit = Electron, electron-store, PixiJS, Preact et Zod (MIT), ainsi que Fuse.js et Fluent (Apache 2.0)
