reserve-single-cards = { count-cards } boca arriba
reserve-set-up = La reserva consta de { $layout }.
reserve-free-card =
    { $free ->
        [all] Cualquier carta de la reserva
        [top] La carta superior de la reserva
       *[tops] La carta superior de cada pila de la reserva
    }
reserve-is-free = { reserve-free-card } se puede jugar.
reserve-goes-home-only = { reserve-free-card } puede ir a { the-foundations }, pero nunca al tablero.
reserve-goes-to =
    { reserve-free-card } puede ir { $targets ->
        [tableau] al tablero.
        [foundations] a { the-foundations }.
       *[both] al tablero o a { the-foundations }.
    }
reserve-takes-none = No puedes llevar cartas a la reserva.

reserve-detail = con reserva
reserve-trait =
    una reserva de { $layout }{ $homeOnly ->
        [true] , solo para las bases
       *[false] { "" }
    }{ $refills ->
        [true] , que se rellena
       *[false] { "" }
    }
reserve-none-trait = sin reserva

reserve-sealed-set-up = La reserva es una pila de { count-cards }, todas boca abajo.
reserve-sealed-rule = No puedes jugar de la reserva hasta su última carta, que se destapa y queda libre.
reserve-sealed-detail = reserva oculta
reserve-sealed-trait = una reserva de { count-cards }, que solo rellena huecos
refusal-reserve-is-sealed = La reserva solo rellena huecos, hasta que le queda una sola carta.
