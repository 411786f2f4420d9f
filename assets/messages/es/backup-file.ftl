backup-refused = { $cause } No se ha cambiado nada.
backup-is-empty = Este archivo está vacío.
backup-not-ours = Este archivo no es una copia de seguridad de Baize.
backup-too-large = Este archivo supera los { $megabytes } MB, el máximo para una copia de seguridad.
backup-newer-format = Esta copia es de un Baize más reciente: usa la versión { $version } del formato. Actualiza Baize para importarla.
backup-newer-game = Esta copia es de un Baize más reciente: tiene partidas de «{ $game }». Actualiza Baize para importarla.
backup-newer-content = Esta copia es de un Baize más reciente: contiene algo que esta versión no puede leer. Actualiza Baize para importarla.
backup-damaged = Esta copia está dañada. { $cause }

backup-cut-short = Está incompleta o le sobra algo al final.
backup-not-json = No es JSON válido.
backup-not-json-at = No es JSON válido en la línea { $line }.
backup-without-version = No indica de qué versión es.
backup-without-content = Le falta el contenido.
backup-bad-checksum = Su contenido ya no coincide con la suma de verificación.
backup-unreadable-part =
    { $part ->
        [settings] Sus ajustes faltan o no se pueden leer.
        [pictures] Sus imágenes no se pueden leer.
        [favourites] Sus favoritos faltan o no se pueden leer.
        [recent] Su lista de juegos recientes falta o no se puede leer.
        [ownGames] Los juegos propios que contiene no se pueden leer.
        [lessons] Su lista de lecciones hechas no se puede leer.
        [daily] Su calendario de retos falta o no se puede leer.
        [assistedDeals] Su lista de repartos en los que ayudó el solucionador no se puede leer.
        [gamesInProgress] Sus partidas en curso faltan o no se pueden leer.
        [setAside] Sus partidas apartadas no se pueden leer.
        [reviews] Sus análisis no se pueden leer.
       *[results] Su historial falta o no se puede leer.
    }
backup-unreadable-result = El resultado { $number } no se puede leer.
backup-unplayable-result = Resultado { $number }: { $cause }
backup-unplayable-game = Su partida en curso de { $game } no respeta las reglas.
