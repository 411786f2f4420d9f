history-title = Historial
history-all-games = Todos los juegos
history-all-results = Todas
history-empty = Aún no hay partidas
history-no-match = No hay partidas así
history-empty-help = Cada partida que ganas o abandonas se guarda para analizarla, verla o volver a jugarla.

history-game = Juego
history-ended = Fecha
history-result = Resultado
history-moves = Jugadas
history-time = Tiempo
history-actions = Acciones

history-deal = Reparto { $deal }
history-brought = Reparto importado
history-daily = Reto diario, { $date }
history-outcome =
    { $won ->
        [true] Ganada
       *[false] No ganada
    }
history-assisted = Asistida
history-old-score = Puntos antiguos
history-old-score-tip = La puntuó una versión anterior de Baize, así que no cuenta como récord
history-not-banked = Fuera del saldo
history-not-banked-tip = El saldo no incluye las reglas de la casa, tus propios juegos, los repartos importados ni las ganancias de las partidas asistidas
history-watch = Ver
history-deal-again = Repetir el reparto
history-copy-code = Copiar código del reparto

history-page = { $first }–{ $last } de { $total }
history-later = Partidas más recientes
history-earlier = Partidas más antiguas
