waits-subject =
    { $moves ->
        [cells] Las celdas admiten cartas
        [pocket] El bolsillo se abre
        [discards] Puedes retirar cartas
        [tableau] Puedes subir cartas del tablero
       *[home] Puedes subir cartas
    }
waits-rule =
    { $until ->
        [round-ends] Las cartas que pones en el tablero se cuentan en rondas de { SPELL($round) }; las que suben directamente no cuentan. { waits-subject } solo entre rondas, o cuando se acabe el mazo.
        [tableau-full] { waits-subject } solo cuando todas las casillas estén ocupadas, y hasta que vuelvas a robar. No puedes robar sin una casilla vacía. Una vez colocada la última carta, ya no hay que esperar.
        [all-placed] { waits-subject } solo cuando todas las cartas del mazo estén colocadas.
       *[stock-empty] { waits-subject } solo cuando se acabe el mazo.
    }

waits-detail =
    { $until ->
        [round-ends] rondas de { SPELL($round) }
        [tableau-full] llena antes el tablero
        [all-placed] coloca antes todas
       *[stock-empty] agota antes el mazo
    }
waits-trait =
    { $moves ->
        [cells] las celdas se abren
        [pocket] el bolsillo se abre
        [discards] se retiran cartas
        [tableau] las cartas del tablero suben
       *[home] las cartas suben
    } solo { $until ->
        [round-ends] entre rondas de { SPELL($round) }
        [tableau-full] con el tablero lleno
        [all-placed] tras colocarlas todas
       *[stock-empty] al acabarse el mazo
    }
waits-none-trait = ninguna jugada tiene que esperar

place-opens-later = Luego
prompt-open =
    { $until ->
        [round-ends] { waits-subject } ahora, hasta que pongas otra en una pila.
       *[tableau-full] { waits-subject } ahora, hasta que vuelvas a robar.
    }
prompt-round =
    { waits-subject } cuando hayas colocado { $count ->
        [one] una más
       *[other] { $count } más
    }.

refusal-not-yet =
    { $until ->
        [tableau-full] { waits-subject } solo cuando todas las casillas estén ocupadas.
        [all-placed] { waits-subject } solo cuando todo el mazo esté colocado.
       *[stock-empty] { waits-subject } solo cuando se acabe el mazo.
    }
refusal-round-not-over =
    { waits-subject } solo entre rondas: coloca antes { $count ->
        [one] una carta más
       *[other] { $count } cartas más
    }.
refusal-tableau-is-full = No hay sitio para otra carta: retira antes algunas.
