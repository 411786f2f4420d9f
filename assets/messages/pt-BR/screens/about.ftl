about-title = Sobre o Baize
about-name = Baize
about-version = Versão { $version }
about-summary =
    { $count } { $count ->
        [1] jogo
       *[other] jogos
    } de paciência, livres sob a licença MIT. O Baize não tem anúncios nem contas, e suas partidas ficam neste computador.

about-courts = Figuras
about-courts-credit = Adrian Kennard, por meio de @letele/playing-cards (CC0)
about-type = Fontes
about-type-credit = Inter, de Rasmus Andersson; Barlow, de Jeremy Tribby; e Roboto Condensed, do Google (SIL Open Font License)
about-icons = Ícones
about-icons-credit = Lucide (ISC)
about-libraries = Feito com
about-libraries-credit = Electron, electron-store, PixiJS, Preact e Zod (MIT), e Fuse.js e Fluent (Apache 2.0)
