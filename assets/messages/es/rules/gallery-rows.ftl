gallery-rows-goal = Retira los ases y completa cada casilla de las filas con sus { count-cards }.
shape-gallery = { count-rows } de { SPELL($columns) } casillas, cada una con una carta boca arriba
dealing-row-starters = La primera casilla de cada fila recibe una carta del valor con el que empieza esa fila.
gallery-rows-heap-set-up = La base, adonde se retiran los ases, empieza vacía.
gallery-rows-course =
    { $row ->
        [1] la primera fila lleva
        [2] la segunda
        [3] la tercera
       *[other] la cuarta
    } { LIST($ranks, type: "unit", style: "narrow") }
gallery-rows-rule = Construye cada casilla { $order }: { LIST($courses) }.
gallery-rows-starting = Una casilla vacía solo admite el primer valor de su fila, de cualquier palo. Solo puedes apilar en una casilla si su carta del fondo tiene ese valor: cualquier otra no hace más que estorbar.
gallery-rows-free = La carta superior de cada casilla está libre; se mueven de una en una.
gallery-rows-swaps = Dos cartas sueltas de las filas pueden intercambiarse si cada una cae en la fila que empieza con su valor. Suelta una sobre la otra.
gallery-rows-aces = Cualquier as libre puede retirarse a la base.
gallery-rows-reserve = La carta superior de cada pila de la reserva también está libre.
gallery-rows-reserve-refills = La pila de la reserva que se vacía recibe al instante { count-cards } del mazo.
gallery-rows-reserve-waits = La pila de la reserva que se vacía espera al siguiente reparto.
gallery-rows-parking = Cuando se acaba el mazo, una pila vacía de la reserva admite una carta libre cualquiera.
gallery-rows-needs-full-rows = No puedes repartir mientras haya casillas vacías en las filas.

gallery-rows-gist = forma filas { FORM($order, form: "brief") }
gallery-rows-swaps-detail = con intercambios
gallery-rows-parking-detail = huecos al final
gallery-rows-full-rows-detail = filas llenas para repartir
gallery-rows-swaps-trait = las cartas sueltas pueden intercambiarse
gallery-rows-no-swaps-trait = sin intercambios
gallery-rows-parking-trait = al final, la reserva admite cartas
gallery-rows-no-parking-trait = la reserva nunca admite cartas
gallery-rows-any-time-trait = se reparte en cualquier momento
gallery-rows-refills-trait = la reserva se rellena
gallery-rows-waits-trait = la reserva espera al siguiente reparto
goal-gallery-trait = se gana al completar las filas
dealing-row-starters-trait = cada fila viene empezada
score-gallery = cada as que retires y cada carta que ordenes en las filas

caption-complete = Completa
hint-starts-place = Empieza una casilla con { hint-card }
hint-swaps = Intercambia { hint-card } y { hint-other }

refusal-place-misfit = Esa carta no encaja ahí.
refusal-row-starts-with = En esta fila, una casilla solo puede empezar con { $wanted }.
refusal-place-blocked = { hint-subject } no puede empezar una casilla de esta fila, así que no admite nada encima.
refusal-no-parking = La reserva solo admite una carta en una pila vacía, y cuando se acabe el mazo.
refusal-empty-place-blocks = Ocupa todas las casillas de las filas antes de repartir.
