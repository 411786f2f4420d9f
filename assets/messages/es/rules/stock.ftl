stock-facing =
    { $shown ->
        [all] todas boca arriba
        [top] con la superior boca arriba
       *[none] boca abajo
    }
stock-set-up = Las otras { count-cards } forman el mazo, { stock-facing }.
stock-set-up-whole = Las { count-cards } forman el mazo, { stock-facing }.
stock-set-up-rest = Las cartas restantes forman el mazo, { stock-facing }.
stock-open = En el mazo no hay nada oculto: puedes verlo entero, en orden, en todo momento.

stock-to-waste = Cada vez que robas, pasas { count-cards } del mazo a una pila boca arriba, el descarte.
stock-to-waste-by-pass = Al robar, pasas cartas del mazo a una pila boca arriba, el descarte: { $draws }.
stock-draw-first = { SPELL($cards) } cada vez en la primera pasada
stock-draw-next = { SPELL($cards) } en la siguiente
stock-draw-last = { SPELL($cards) } a partir de ahí
stock-waste-top = Se puede jugar la carta superior del descarte.
stock-waste-top-only = Solo se puede jugar la carta superior del descarte.
stock-both-tops = Las cartas superiores del mazo y del descarte están libres, e incluso pueden emparejarse entre sí.
stock-to-hand = Roba del mazo una carta cada vez. Debes colocarla antes de robar la siguiente.
stock-to-tableau =
    { $emptyPile ->
        [blocks] Cuando quieras, reparte del mazo: cada pila del tablero recibe una carta boca arriba, mientras alcancen. No puedes repartir si hay alguna pila vacía.
        [skipped] Cuando quieras, reparte del mazo: cada pila del tablero que no esté vacía recibe una carta boca arriba, mientras alcancen.
        [only] Cuando quieras, reparte del mazo mientras tenga cartas: va una boca arriba a cada pila vacía, o a todas si no hay ninguna vacía.
       *[filled] Cuando quieras, reparte del mazo: cada pila del tablero, vacía o no, recibe una carta boca arriba, mientras alcancen.
    }
stock-to-tableau-in-packets = Cuando quieras, reparte del mazo: la primera pila recibe { count-cards } boca arriba; la segunda, otras tantas, y así mientras alcancen.
stock-auto-draw = La siguiente carta del mazo siempre está a la vista, en tu mano. En cuanto la juegas se roba otra.
stock-to-reserve = Cuando quieras, reparte del mazo: cada pila de la reserva recibe { count-cards } boca arriba.
stock-to-foundation = Si no puedes o no quieres jugar, pasa una carta del mazo a la base, sea cual sea su valor, y sigue desde ella.
stock-to-grid = Cuando quieras, usa el mazo: las cartas se juntan hacia la esquina superior izquierda, en orden de lectura, y otras nuevas completan la cuadrícula. Siguen juntándose aunque se acabe el mazo.
stock-to-line = Cuando quieras, reparte una carta del mazo al final de la hilera.
stock-to-refills = Tú nunca robas del mazo: solo rellena las pilas vacías.

stock-one-pass = El mazo solo se pasa una vez.
stock-turn-over = Cuando se acabe el mazo, puedes dar la vuelta al descarte, sin barajar, y pasarlo de nuevo.
stock-source-piles =
    { $piles ->
        [reserve] las pilas de la reserva
       *[tableau] las pilas del tablero
    }
stock-shuffle = Cuando se acabe el mazo, puedes barajar juntas { stock-source-piles } para formar otro.
stock-gather = Cuando se acabe el mazo, puedes recoger { stock-source-piles } de derecha a izquierda, sin barajar, para formar otro.
stock-gather-and-deal = Cuando se acabe el mazo, puedes recoger las pilas de izquierda a derecha, cada una desde su carta del fondo. Forman otro mazo, sin barajar, del que se reparte de inmediato.
stock-gather-from-left = Cuando se acabe el mazo, puedes recoger { stock-source-piles } de izquierda a derecha, sin barajar, para formar otro. Sale primero la carta del fondo de la primera pila.
stock-passes =
    { $passes ->
        [unlimited] pasadas ilimitadas
        [one] { SPELL($passes) } pasada
       *[other] { SPELL($passes) } pasadas
    }
stock-again-unlimited = Puedes hacerlo cuantas veces quieras.
stock-again = Puedes hacerlo { count-times }, lo que da { stock-passes } en total.

stock-draw = { SPELL($cards) }
stock-draw-then = { $first }, luego { $rest }
stock-draw-detail = roba { $draw }
stock-draws-detail = roba { $draws }
stock-open-detail = nada oculto
stock-to-tableau-detail = reparto por filas
stock-to-reserve-detail = reparto a la reserva

stock-to-waste-trait = con mazo y descarte
stock-to-hand-trait = hay que colocar cada carta robada
stock-to-tableau-trait = el mazo reparte a las pilas
stock-to-reserve-trait = el mazo reparte a la reserva
stock-to-foundation-trait = el mazo pasa a la base
stock-to-grid-trait = el mazo rellena la cuadrícula
stock-to-line-trait = el mazo alarga la hilera
stock-to-refills-trait = el mazo solo rellena huecos
stock-none-trait = sin mazo
stock-draw-trait = robas { $draw }
stock-deal-trait = repartes { $draw } por pila
stock-shuffled-passes-trait = { stock-passes }, barajando
stock-empty-pile-blocks-trait = no se reparte si hay una pila vacía
stock-empty-pile-skipped-trait = el reparto se salta las pilas vacías
stock-empty-pile-only-trait = el reparto solo rellena las pilas vacías
stock-auto-draw-trait = la siguiente carta siempre está a la vista
stock-empty-pile-filled-trait = se puede repartir con pilas vacías
stock-shown-all-trait = el mazo está boca arriba
stock-shown-top-trait = la carta superior del mazo está en juego
stock-shown-none-trait = el mazo está boca abajo

refusal-stock-card = Hay que robar las cartas del mazo antes de jugarlas.
refusal-no-stock = Este juego no tiene mazo.
refusal-stock-used-up = El mazo se ha acabado.
refusal-no-passes-left = No quedan más pasadas del mazo.
refusal-hand-is-full = Coloca la carta robada antes de robar otra.
refusal-empty-pile-blocks = Ocupa todas las pilas vacías antes de repartir.
refusal-grid-is-closed-up = No hay huecos que cerrar: retira antes una pareja.
