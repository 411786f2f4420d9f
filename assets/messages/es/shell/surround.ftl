toolbar-new = Nuevo
toolbar-daily = Reto
toolbar-more = Más
toolbar-game = { $game }: abrir la galería de juegos
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] Activo
       *[false] Inactivo
    }
shortcut-key =
    { $key ->
        [Ctrl] Ctrl
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Mayús
        [Enter] Intro
       *[other] { $key }
    }

remark-undo-brings-back = Hasta tu primera jugada, Deshacer recupera la partida que dejaste.
remark-left-daily = Este es un reparto normal. El reto diario queda como lo dejaste.
remark-left-daily-for-resumed = Esta es tu partida pendiente de { $game }. El reto diario queda como lo dejaste.
remark-left-brought = El reparto que importaste se conserva. Vuelve a él con «Importar un reparto».
remark-no-code = Un reparto importado no tiene código. «Copiar posición» da sus cartas como texto.
remark-code-copied = Se copió { $code }
remark-code = El código de este reparto es { $code }

status-deal = Reparto
status-deal-tip = Elegir un reparto
status-brought = importado
status-daily = Reto diario
status-daily-tip = Abrir el calendario
status-assisted = Asistida
status-house-rules = Reglas de la casa
status-passes-left = Pasadas extra
status-redeals-left = Repartos extra
status-no-limit = sin límite
daily-back-to-game = Volver a { $game }

finish-spoken = La victoria es segura. Presiona F para terminar.
pause-title = En pausa
pause-note = El reloj está detenido, y tu partida te espera.
pause-resume = Reanudar
win-title = ¡Ganaste!
win-figure-spoken = { $label }: { $value }
win-spoken = { LIST($figures) }.
win-deal = Reparto { $deal }
win-another-game = Otro juego
win-calendar = Calendario
win-daily-streak =
    { $days ->
        [1] Empieza una nueva racha
       *[other] { $days } días seguidos
    }
win-daily-late = Ganado después de su día: no cuenta para la racha
win-best =
    { $best ->
        [first] Tu primera victoria en este juego
        [time] Tu récord de tiempo
        [moves] Tu récord de jugadas
       *[both] Tu récord de tiempo y de jugadas
    }
win-tally =
    { $played ->
        [one] Ganaste { $won } de { $played } partida
       *[other] Ganaste { $won } de { $played } partidas
    }
win-streak = { $wins } seguidas
