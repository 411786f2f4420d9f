replay-deal-again = Erneut spielen
replay-impossible = Diese Partie lässt sich nicht ansehen
replay-controls = Wiedergabe
replay-back = Zug zurück
replay-on = Zug vor
replay-play = Abspielen
replay-pause = Pause
replay-speed = Tempo
replay-speed-choice = { $factor }×
replay-slider = Zug
replay-place-spoken = Zug { $move } von { $total }
replay-place = Zug <b>{ $move }</b> von { $total }
replay-origin =
    { $origin ->
       *[automatic] Automatisch
        [hinted] Nach Tipp
        [solver] Vom Löser
    }
