calendar-title = Reto diario
calendar-current-streak = Racha actual
calendar-longest-streak = Mejor racha
calendar-days-won = Días ganados
calendar-today = Hoy
calendar-month-before = Mes anterior
calendar-month-after = Mes siguiente
calendar-mark =
    { $mark ->
        [won] Ganado a tiempo
        [late] Ganado después
        [tried] Intentado
        [missed] No jugado
       *[open] Por jugar
    }
calendar-day = { $date }, { $game }: { calendar-mark }
calendar-day-extras = { $day }. También ganaste: { LIST($tiers) }

calendar-chosen-day = Día elegido
calendar-chosen-today = Hoy · { $date }
calendar-level =
    { $level ->
        [gentle] Suave
       *[moderate] Moderado
        [tough] Exigente
    }
calendar-rules-of = Reglas de { $game }
calendar-challenges = Retos del día
calendar-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
calendar-assisted = Asistida
calendar-invitation-tried = Tu partida sigue como la dejaste. Este reparto se puede ganar.
calendar-invitation-today = Hoy todos juegan el mismo reparto, y se puede ganar.
calendar-invitation-past = Aún puedes ganarlo, aunque no contará para ninguna racha.
calendar-invitation-extra =
    { $isTried ->
        [true] Tu partida sigue como la dejaste. Desde el inicio, el objetivo es posible.
       *[false] El objetivo es posible. Cuenta para la insignia del mes.
    }
calendar-play = Jugar
calendar-continue = Continuar
calendar-play-again = Jugar otra vez

comparison-you = Tú
comparison-solver = Solucionador
comparison-moves =
    { $count ->
        [one] <b>{ $count }</b> jugada
       *[other] <b>{ $count }</b> jugadas
    }
comparison-matched = Igualaste al solucionador.
comparison-better =
    { $gap ->
        [one] Superaste al solucionador por { $gap } jugada.
       *[other] Superaste al solucionador por { $gap } jugadas.
    }
comparison-worse = El solucionador usó { $gap } menos, viendo todas las cartas.
comparison-copy = Copiar resultado

daily-result-title = Reto diario de Baize, { $date }
daily-result-moves =
    { $moves ->
        [one] ♠ { $game }: victoria en { $moves } jugada (solucionador: { $solverMoves })
       *[other] ♠ { $game }: victoria en { $moves } jugadas (solucionador: { $solverMoves })
    }
daily-result-assisted = asistida
daily-result-streak = { $days } días seguidos

calendar-badges = Insignias del mes
calendar-badge-name =
    { $badge ->
        [bronze] de bronce
        [silver] de plata
        [gold] de oro
       *[perfect] perfecta
    }
calendar-badge-earned =
    { $badge ->
        [bronze] Mes de bronce
        [silver] Mes de plata
        [gold] Mes de oro
       *[perfect] Mes perfecto
    }
calendar-won-in-month =
    { $count ->
        [0] Tres retos al día
        [one] { $count } ganado en el mes
       *[other] { $count } ganados en el mes
    }
calendar-badge-next = { $count } más para el mes { calendar-badge-month }
calendar-badge-all = Ganaste los { $count } retos
calendar-badge =
    { $isEarned ->
        [true] Insignia { calendar-badge-name }, conseguida con { $count } retos
       *[false] La insignia { calendar-badge-name } requiere { $count } retos
    }
calendar-badge-month =
    { $badge ->
        [perfect] perfecto
       *[other] { calendar-badge-name }
    }
