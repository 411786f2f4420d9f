statistics-title = Estadísticas
statistics-hidden = Las estadísticas están ocultas
statistics-hidden-help = Tus resultados se siguen registrando.
statistics-show = Mostrar las estadísticas
statistics-empty = Aún no hay partidas
statistics-empty-help = Una partida cuenta cuando la ganas o la abandonas por otro reparto.
statistics-past-games = Historial
statistics-house-rules-apart = Las partidas con reglas de la casa se cuentan aparte.

statistics-all-games = Todos los juegos
statistics-house-rules = Reglas de la casa
statistics-games = Juegos
statistics-with-house-rules = Con reglas de la casa

statistics-reset = Borrar…
statistics-reset-all-title = ¿Borrar todas las estadísticas?
statistics-reset-title = ¿Borrar las estadísticas de { $variant }?
statistics-reset-confirm = Borrar
statistics-reset-warning =
    { $count ->
        [one] Se borrará para siempre { $count } partida del historial.
       *[other] Se borrarán para siempre { $count } partidas del historial.
    } Se conservan tu calendario de retos y tus partidas en curso.
statistics-reset-awards = También se pierden los logros y las marcas de esas partidas.

statistics-game = Juego
statistics-most-played = Más jugados
statistics-played = Partidas
statistics-won = Ganadas
statistics-win-rate = Porcentaje
statistics-rate = %
statistics-percent = { $percent } %
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-best-time = Mejor tiempo
statistics-fewest-moves = Menos jugadas
statistics-best-score = Récord
statistics-best-timed-score = Récord con reloj
statistics-clean-wins = Sin pistas ni deshacer
statistics-assisted-wins = Victorias asistidas
statistics-bankroll = Saldo
statistics-winnings = Ganancia neta

chart-title = Evolución de las victorias
chart-spans = Victorias por
chart-span =
    { $span ->
       *[days] Días
        [months] Meses
        [years] Años
    }
chart-whole =
    { $span ->
       *[days] Últimos { $count } días: { chart-results }
        [months] Últimos { $count } meses: { chart-results }
        [years] Últimos { $count } años: { chart-results }
    }
chart-period = { $period }: { chart-results }
chart-results =
    { $played ->
        [0] sin partidas
       *[other]
            { $assistedWins ->
                [0] ganaste { $won } de { $played }
               *[other] ganaste { $won } de { $played }, y { $assistedWins } con asistencia
            }
    }
chart-won = Ganadas
chart-assisted = Asistidas
chart-not-won = No ganadas
