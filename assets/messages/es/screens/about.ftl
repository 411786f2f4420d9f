about-title = Acerca de Baize
about-name = Baize
about-version = Versión { $version }
about-summary =
    { $count ->
        [one] { $count } solitario
       *[other] { $count } solitarios
    }, en software libre con licencia MIT. Baize no tiene anuncios ni cuentas, y tus partidas no salen de este equipo.

about-courts = Figuras
about-courts-credit = Adrian Kennard, a través de @letele/playing-cards (CC0)
about-type = Tipografía
about-type-credit = Inter, de Rasmus Andersson; Barlow, de Jeremy Tribby, y Roboto Condensed, de Google (SIL Open Font License)
about-icons = Iconos
about-icons-credit = Lucide (ISC)
about-libraries = Hecho con
about-libraries-credit = Electron, electron-store, PixiJS, Preact y Zod (MIT), y Fuse.js y Fluent (Apache 2.0)
