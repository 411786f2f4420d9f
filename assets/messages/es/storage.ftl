storage-not-saving =
    { $cause ->
        [full] Tus partidas no se están guardando porque el disco está lleno.
        [read-only] Tus partidas no se están guardando porque el disco es de solo lectura.
        [unread] Tus partidas no se están guardando porque Baize no puede leer lo que hay en { $folder } y no va a sobrescribirlo.
       *[refused] Tus partidas no se están guardando porque Baize no puede escribir en { $folder }.
    } Puedes seguir jugando: se guardarán en cuanto sea posible.
storage-saving-again = Tus partidas vuelven a guardarse.
storage-not-reading = Baize no puede leer todo lo que hay en { $folder }, así que por ahora pueden faltar partidas y resultados. Seguirá intentándolo.
storage-reading-again = Tus archivos ya se pueden leer de nuevo.
storage-arrived = Baize ya leyó lo que había en { $folder } y le añadió lo que jugaste mientras tanto.
storage-rewritten = Tus archivos desaparecieron de { $folder }. Baize volvió a escribir todo lo que conservaba. Pueden faltar las repeticiones de partidas antiguas.
storage-damaged =
    { $fault ->
        [missing] Faltaba el archivo con { $title }.
        [newer] El archivo con { $title } lo escribió una versión más reciente de Baize.
       *[damaged] El archivo con { $title } estaba dañado.
    } { $hasGoodCopy ->
        [true] Se está usando su última copia en buen estado.
       *[false] No había ninguna copia en buen estado a la que volver.
    }{ $isKeptAside ->
        [true] { " " }Baize conserva estos archivos en { $folder }.
       *[false] { "" }
    }
storage-bad-settings =
    { COUNT($names) ->
        [1] No se pudo leer el ajuste { LIST($names) }, así que se usa su valor predeterminado.
       *[other] No se pudieron leer los ajustes { LIST($names) }, así que se usan sus valores predeterminados.
    }

file-own-picture = tu imagen
file-settings = tus ajustes
file-library = tus juegos favoritos y recientes
file-results = un mes de tus resultados
file-replays = las jugadas de algunas partidas anteriores
file-reviews = los análisis de algunas partidas anteriores
file-game = tu partida de { $game }
file-daily-game = tu reto diario
file-brought-game = el reparto que importaste
file-daily = tus retos diarios
file-assisted = los repartos en los que ayudó el solucionador
file-deals = los repartos ganables de { $game }
file-window = el tamaño y la posición de la ventana
