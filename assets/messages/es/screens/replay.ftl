replay-deal-again = Repetir el reparto
replay-impossible = Esta partida no se puede ver
replay-controls = Repetición
replay-back = Jugada anterior
replay-on = Jugada siguiente
replay-play = Reproducir
replay-pause = Pausa
replay-speed = Velocidad
replay-speed-choice = { $factor }×
replay-slider = Jugada
replay-place-spoken = Jugada { $move } de { $total }
replay-place = Jugada <b>{ $move }</b> de { $total }
replay-origin =
    { $origin ->
       *[automatic] Automática
        [hinted] Con pista
        [solver] Del solucionador
    }
