backup-screen-title = Copia de seguridad

backup-screen-export = Exportar todo
backup-screen-export-help = Un solo archivo con tu historial, calendario de retos, partidas en curso, favoritos y ajustes.
backup-screen-export-button = Exportar…
backup-screen-exporting = Reuniendo tus partidas…
backup-screen-exported =
    { $results ->
        [one] { $fileName } contiene { $results } partida anterior, junto con tu calendario, partidas en curso y ajustes.
       *[other] { $fileName } contiene { $results } partidas anteriores, junto con tu calendario, partidas en curso y ajustes.
    }
backup-screen-exported-in-part =
    { backup-screen-exported } { $movesLeftOut ->
        [one] Para que su tamaño permita importarlo, la partida más antigua va sin sus jugadas.
       *[other] Para que su tamaño permita importarlo, las { $movesLeftOut } partidas más antiguas van sin sus jugadas.
    }

backup-screen-import = Importar una copia
backup-screen-import-help = Se añade a lo que ya hay. No se elimina ninguna partida ni se cuenta dos veces.
backup-screen-import-button = Importar…
backup-screen-with-settings = Importar también sus ajustes
backup-screen-importing = Importando { $fileName }…
backup-screen-not-a-backup = Este archivo no es una copia de seguridad de Baize.
backup-screen-refused = { $cause } No se ha cambiado nada.
backup-screen-cut-off = Esta página perdió el contacto con Baize durante la importación, que quizá no terminó. Inicia Baize y vuelve a importar el archivo: nada se contará dos veces.
backup-screen-nothing-new = Esta copia no añade nada nuevo.
backup-screen-imported = Importación terminada: { $news }.
backup-screen-new-results =
    { $count ->
        [one] { $count } partida anterior
       *[other] { $count } partidas anteriores
    }
backup-screen-new-dailies =
    { $count ->
        [one] { $count } reto diario
       *[other] { $count } retos diarios
    }
backup-screen-new-games-in-progress =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
backup-screen-new-own-games =
    { $count ->
        [one] { $count } juego propio
       *[other] { $count } juegos propios
    }
backup-screen-new-favourites =
    { $count ->
        [one] { $count } favorito
       *[other] { $count } favoritos
    }
backup-screen-new-settings =
    { $count ->
        [one] { $count } ajuste
       *[other] { $count } ajustes
    }
backup-screen-kept-both =
    { $count ->
        [one] Una partida en curso difiere de la tuya, así que se conservan ambas: la de la copia queda apartada abajo.
       *[other] { $count } partidas en curso difieren de las tuyas, así que se conservan todas: las de la copia quedan apartadas abajo.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }

set-aside-title = Partidas apartadas
set-aside-help = Si continúas una, la tuya queda apartada en su lugar. Ninguna cuenta como perdida.
set-aside-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
set-aside-play = Continuar
set-aside-discard = Descartar
set-aside-discard-title = ¿Descartar esta partida de { $variant }?
set-aside-discard-warning = Sus jugadas se perderán para siempre. No se registra ningún resultado.
