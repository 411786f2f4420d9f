replay-deal-again = Rejouer la donne
replay-impossible = Impossible de revoir cette partie
replay-controls = Lecture de la partie
replay-back = Coup précédent
replay-on = Coup suivant
replay-play = Lecture
replay-pause = Pause
replay-speed = Vitesse
replay-speed-choice = ×{ $factor }
replay-slider = Coup
replay-place-spoken = Coup { $move } sur { $total }
replay-place = Coup <b>{ $move }</b> sur { $total }
replay-origin =
    { $origin ->
       *[automatic] Automatique
        [hinted] Suggéré
        [solver] Du solveur
    }
