about-title = О программе Baize
about-name = Baize
about-version = Версия { $version }
about-summary =
    { $count } { $count ->
        [one] пасьянс
        [few] пасьянса
       *[other] пасьянсов
    }, бесплатно, по лицензии MIT. В Baize нет рекламы и учётных записей, а ваши партии остаются на этом компьютере.
about-courts = Фигуры
about-courts-credit = Adrian Kennard, из пакета @letele/playing-cards (CC0)
about-type = Шрифты
about-type-credit = Inter (Rasmus Andersson), Barlow (Jeremy Tribby) и Roboto Condensed (Google), по лицензии SIL Open Font License
about-icons = Значки
about-icons-credit = Lucide (ISC)
about-libraries = Библиотеки
about-libraries-credit = Electron, electron-store, PixiJS, Preact и Zod (MIT), Fuse.js и Fluent (Apache 2.0)
