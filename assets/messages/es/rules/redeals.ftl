redeal-unlimited = Puedes volver a repartir cuantas veces quieras.
redeal-limited = Puedes volver a repartir { count-times }.
redeal-regroup = Las pilas se recogen de izquierda a derecha, sin barajar, y se colocan de nuevo de cuatro en cuatro. Las cartas conservan su orden, así que nada cambia a la izquierda de la primera pila que no tenga cuatro.
redeal-shuffle = Las cartas del tablero se barajan y se colocan de nuevo de tres en tres.
redeal-rotate = La carta del fondo de cada pila pasa arriba.
redeal-gather = Las pilas se recogen de derecha a izquierda, sin barajar, y se reparten de nuevo por turno, carta por carta.
redeal-restock = El tablero y el mazo se barajan juntos, y las pilas se rellenan desde la izquierda mientras haya cartas.
redeal-sweeps = Las pilas se recogen de izquierda a derecha, cada una desde su carta superior, sin barajar. Se reparten en zigzag: cada tramo omite la pila en la que empezó el anterior, y solo su primera carta queda boca arriba. Las que sobren van boca arriba, por turno, a todas las pilas menos la primera, y luego se destapa cada carta superior.
redeal-peel = Las cartas se recogen una por una, desde lo alto de la última pila hasta el fondo de la primera, y se reparten por turno desde la primera pila, sin barajar.

redeal-detail =
    { $count ->
        [unlimited] repartos ilimitados
        [one] un reparto extra
       *[other] { SPELL($count) } repartos extra
    }
redeal-regroup-trait = { redeal-detail } de cuatro en cuatro, sin barajar
redeal-shuffle-trait = { redeal-detail }, barajando
redeal-rotate-trait = { redeal-detail } pasando el fondo arriba
redeal-gather-trait = { redeal-detail } sin barajar
redeal-restock-trait = { redeal-detail }, barajando con el mazo
redeal-sweeps-trait = { redeal-detail } en zigzag, sin barajar
redeal-peel-trait = { redeal-detail } en orden inverso
redeal-none-trait = no se vuelve a repartir

refusal-no-redeals = En este juego no se vuelve a repartir.
refusal-no-redeals-left = Ya no puedes volver a repartir.
refusal-redeal-changes-nothing = Volver a repartir no cambiaría nada: mueve antes una carta.
