replay-deal-again = Jogar de novo
replay-impossible = Não é possível assistir a esta partida
replay-controls = Replay
replay-back = Jogada anterior
replay-on = Próxima jogada
replay-play = Reproduzir
replay-pause = Pausar
replay-speed = Velocidade
replay-speed-choice = { $factor }×
replay-slider = Jogada
replay-place-spoken = Jogada { $move } de { $total }
replay-place = Jogada <b>{ $move }</b> de { $total }
replay-origin =
    { $origin ->
       *[automatic] Automática
        [hinted] Da dica
        [solver] Do solucionador
    }
