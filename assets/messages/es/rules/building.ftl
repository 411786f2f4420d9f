building-rule = En el tablero se apila { $order }: { $example }.
building-turns = Una pila puede cambiar de sentido en cualquier carta.
building-drawn-only =
    { $source ->
        [hand] Ahí solo se puede poner la carta robada.
       *[waste] Ahí solo se puede poner la carta superior del descarte.
    }
building-anything = Cualquier carta puede ir sobre cualquier pila del tablero, sin importar el valor ni el palo.
building-anything-drawn =
    { $source ->
        [hand] La carta robada
       *[waste] La carta superior del descarte
    } puede ir sobre cualquier pila del tablero, sin importar el valor ni el palo. De ahí solo puede salir hacia una base, y solo si no tiene nada encima.
building-free-uncovered = Una carta del tablero queda libre cuando ninguna otra la tapa.
building-free-uncovered-turns = Una carta del tablero queda libre, y se pone boca arriba, cuando ninguna otra la tapa.
building-free-all = Todas las cartas del tablero están libres.
building-free-tops = La carta superior de cada pila del tablero está libre.
building-none = Ahí nunca se apilan cartas.

building-gist = apila { FORM($order, form: "brief") }
building-equal-rank-gist = reúne las cuatro cartas de cada valor
building-anything-gist = guarda las cartas hasta que puedan subir
building-detail = apila { FORM($order, form: "brief") }
building-trait = se apila { FORM($order, form: "brief") }
building-none-trait = no se apila
building-anything-trait = cualquier carta va en cualquier pila
building-anything-drawn-trait = la carta robada va en cualquier pila

groups-single = Las cartas se mueven de una en una, y solo la superior de cada pila.
groups-run = Las cartas apiladas en orden forman una escalera. Puedes mover la carta superior de una pila, o su escalera entera o en parte, adonde encaje la primera carta del grupo.
groups-suit-run = La carta superior de una pila siempre se puede mover. Varias cartas solo se mueven juntas si forman una escalera del mismo palo.
groups-color-run = La carta superior de una pila siempre se puede mover. Varias cartas solo se mueven juntas si forman una escalera del mismo color.
groups-alternate-run = La carta superior de una pila siempre se puede mover. Varias cartas solo se mueven juntas si forman una escalera de colores alternos.
groups-loose = Se puede mover cualquier carta boca arriba, por enterrada que esté. Las que tiene encima van con ella, aunque no estén en orden.
groups-top-or-pile = Puedes mover la carta superior de una pila, o la pila entera si forma una escalera, pero nunca solo una parte.
groups-pile = Dentro del tablero solo se mueven pilas enteras, y deben formar una escalera.
groups-equal-rank = Las cartas superiores de una pila pueden moverse juntas si son del mismo valor.
groups-one-way = Una escalera debe ir toda en el mismo sentido.
groups-by-space =
    Las cartas se mueven de una en una. Para abreviar, puedes mover una escalera si hay sitio para hacerlo carta por carta: { $room ->
        [cells] tantas cartas como celdas vacías, más una.
        [spaces] dos cartas con una pila vacía, cuatro con dos, y así sucesivamente.
       *[both] tantas cartas como celdas vacías, más una, y el doble por cada pila vacía.
    }
groups-by-space-target = La pila vacía de destino no cuenta.

groups-loose-detail = mueve toda carta visible
groups-suit-run-detail = grupos de un palo
groups-single-detail = de una en una
groups-single-trait = las cartas se mueven de una en una
groups-run-trait = se mueve cualquier escalera
groups-suit-run-trait = solo se mueven escaleras de un palo
groups-color-run-trait = solo se mueven escaleras de un color
groups-alternate-run-trait = solo se mueven escaleras de colores alternos
groups-by-space-trait = las escaleras solo se mueven si hay sitio
groups-loose-trait = se mueve cualquier carta boca arriba
groups-top-or-pile-trait = se mueven cartas superiores o pilas enteras
groups-pile-trait = solo se mueven pilas enteras

spaces-filler-rank = { FORM($rank, article: "indefinite") }
spaces-filler-below-base = una carta del valor anterior al inicial
spaces-filler-any = cualquier carta
spaces-an-empty-pile = una pila vacía
spaces-the-space = el hueco
spaces-stay-empty = { $space } no se vuelve a ocupar
spaces-from-waste = { $space } solo se puede ocupar desde el descarte
spaces-from-waste-with = { $space } solo se puede ocupar desde el descarte, con { $filler }
spaces-take-any =
    { $takesGroup ->
        [true] { $space } admite cualquier carta o grupo que se pueda mover
       *[false] { $space } admite cualquier carta
    }
spaces-take-only =
    { $takesGroup ->
        [true] { $space } solo admite { $filler }, con o sin cartas encima
       *[false] { $space } solo admite { $filler }
    }
spaces-take-one = { $rule }, pero solo una, nunca un grupo
spaces-reserve-first = mientras queden cartas en la reserva, solo ellas pueden ocupar { $space }. Después, { $rule }
spaces-rule = { CAPITALISE($rule) }.
spaces-rule-after-refills = Si no queda ninguna, { $rule }.
spaces-as-building = Una pila vacía se ocupa del mismo modo.

spaces-rank-detail = huecos para { FORM($rank, form: "plural") }
spaces-refill-only-trait = no puedes ocupar tú los huecos
spaces-stay-empty-trait = los huecos quedan vacíos
spaces-from-waste-trait = los huecos solo se ocupan desde el descarte
spaces-reserve-first-trait = los huecos se ocupan primero desde la reserva
spaces-take-one-trait = un hueco admite una sola carta
spaces-take-any-trait = un hueco admite cualquier carta
spaces-take-only-trait = un hueco solo admite { $filler }

refusal-not-a-run =
    Las cartas solo se mueven juntas si { $link ->
        [rank] son del mismo valor
        [suit-or-rank] son del mismo valor o forman una escalera de un palo
        [suit] forman una escalera de un palo
        [color] forman una escalera de un color
        [alternate] forman una escalera de colores alternos
        [other-suit] forman una escalera, cada una sobre otro palo
       *[any] forman una escalera
    }.
refusal-whole-pile-only = Solo se puede mover una pila entera.
refusal-top-or-pile = Mueve la carta superior o la pila entera, no una parte.
refusal-too-few-spaces =
    Solo hay sitio para mover { $room ->
        [one] una carta
       *[other] { $room } cartas
    } a la vez.
refusal-home-only = Las cartas de la reserva solo pueden ir a las bases.
refusal-from-waste-only = En el tablero solo se puede poner la carta robada.
refusal-no-building = En este juego no se apilan cartas.
refusal-space-misfit = Un hueco solo admite { $wanted }.
refusal-space-from-waste = Un hueco solo admite la carta robada.
refusal-space-from-reserve = Mientras dure la reserva, solo sus cartas pueden ocupar un hueco.
refusal-space-takes-one = Un hueco admite una sola carta a la vez.
