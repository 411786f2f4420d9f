about-title = Über Baize
about-name = Baize
about-version = Version { $version }
about-summary =
    { $count ->
        [one] { $count } Patience
       *[other] { $count } Patiencen
    }, frei unter der MIT-Lizenz. Baize hat keine Werbung und keine Benutzerkonten, und deine Partien bleiben auf diesem Computer.
about-courts = Bildkarten
about-courts-credit = Adrian Kennard, über @letele/playing-cards (CC0)
about-type = Schriften
about-type-credit = Inter von Rasmus Andersson, Barlow von Jeremy Tribby und Roboto Condensed von Google (SIL Open Font License)
about-icons = Symbole
about-icons-credit = Lucide (ISC)
about-libraries = Erstellt mit
about-libraries-credit = Electron, electron-store, PixiJS, Preact und Zod (MIT) sowie Fuse.js und Fluent (Apache 2.0)
