free-ends-columns = La primera y la última carta de cada columna están libres, y solo pueden ir a las bases. Ahí nunca se apilan cartas.
free-ends-columns-gist = juega por los dos extremos de cada columna
free-ends-columns-trait = los dos extremos de una columna están libres
free-ends-waste =
    { $free ->
        [ends] El descarte está extendido, y su carta más antigua también está libre: puede emparejarse con cualquier carta libre, incluida la más reciente del descarte. Esta puede emparejarse además con la que tiene justo debajo.
       *[top-two] La carta superior del descarte también puede emparejarse con la que tiene justo debajo.
    }
free-ends-waste-trait =
    { $free ->
        [ends] valen ambos extremos del descarte
       *[top-two] las dos últimas del descarte se emparejan
    }

early-refills-rule = Hasta que repartas del mazo por primera vez, la pila que se vacía se rellena de él al instante. Después, queda vacía hasta el siguiente reparto.
early-refills-trait = los huecos se rellenan hasta el primer reparto

built-waste-rule = La carta superior de una pila de la reserva también se puede apilar en el descarte, { $order }: { $example }.
built-waste-empty =
    { $comesRound ->
        [true] El descarte vacío admite cualquier carta de la reserva. Esas cartas vuelven a salir con las demás en la siguiente pasada.
       *[false] El descarte vacío admite cualquier carta de la reserva.
    }
built-waste-detail = apila en el descarte
built-waste-trait = la reserva se apila en el descarte, { $order }
forced-waste-rule =
    { $refills ->
        [true] Si la carta superior del descarte encaja en una base, sube sola, y lo mismo la de debajo. Esto ocurre antes de rellenar una pila vacía, así que una carta que puede subir nunca la ocupa.
       *[false] Si la carta superior del descarte encaja en una base, sube sola, y lo mismo la de debajo.
    }
waste-plain-trait = un descarte normal
forced-waste-trait = el descarte sube solo

refusal-bottom-goes-home = La carta del fondo de una pila no se puede apilar sobre otra.
refusal-no-separate-bottom = Esa pila es demasiado corta: indica sus cartas desde arriba.
refusal-waste-takes-reserve = En el descarte solo se pueden apilar cartas de la reserva.
