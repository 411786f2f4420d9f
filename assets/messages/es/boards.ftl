board-too-large = Es demasiado grande para ser un reparto: el límite es de { $kilobytes } kB.
board-no-cards = Ahí no hay cartas. Escribe cada una con su valor y su palo, como AS, TD o 10♥.
board-not-a-card = «{ $text }», en la línea { $line }, no es una carta.
board-unknown-card = La línea { $line } tiene «??» en lugar de una carta. Hay que indicarlas todas, incluso las que están boca abajo.
board-label-twice = La línea { $line } es una segunda línea «{ $label }». Importa los repartos de uno en uno.
board-several = Ahí hay más de un reparto. Impórtalos de uno en uno.
board-not-json = Parece JSON, pero la línea { $line } está mal escrita o incompleta.
board-names-no-game = El reparto no indica de qué juego es. Indícalo con --game.
board-line-names-no-game = No es un reparto ni una línea de posición: le falta «game».
board-one-line = Todas las cartas están en una línea, pero este juego necesita una línea por columna.
board-too-many-columns = La línea { $line } es una columna de más: el juego tiene { $due }.
board-no-place =
    { $part ->
        [cell] El juego no tiene celda para { $card }, en la línea { $line }.
        [stock] El juego no tiene mazo para { $card }, en la línea { $line }.
        [waste] El juego no tiene descarte para { $card }, en la línea { $line }.
       *[reserve] El juego no tiene reserva para { $card }, en la línea { $line }.
    }
board-not-home = Ninguna base admite { $card }, en la línea { $line }.
board-too-many-cards = Son demasiadas cartas para un reparto: hay { $count } y el juego tiene { $due }.
board-card-too-often =
    { $count ->
        [2] { $card } aparece dos veces, en { board-lines }.
       *[other] { $card } aparece { $count } veces, en { board-lines }.
    }
board-card-not-in-game = { $card }, en { board-lines }, no es una carta de este juego.
json-key-twice = «{ $key }» aparece dos veces, en { board-lines }. Deja solo el valor que quieras usar.
board-lines =
    { COUNT($lines) ->
        [1] la línea { LIST($lines) }
       *[other] las líneas { LIST($lines) }
    }
board-missing =
    { COUNT($cards) ->
        [1] Falta { LIST($cards) }.
       *[other] Faltan { LIST($cards) }.
    }
board-many-missing = Faltan { LIST($cards, type: "unit", style: "short") } y { $more } más.
board-line-short = A la línea { $line } le faltan cartas.
board-faults = { $first } { $second }
board-read-as = Parece { $game }, pero no se puede repartir. { $cause }
board-already-won = Esa posición ya está ganada.
board-none-brought = No hay ningún reparto importado al que volver.
