offers-rule =
    { $cards ->
        [one] Primero destapa la carta superior del mazo y empieza con ella una base. Hasta entonces no se mueve nada más.
       *[other] Primero destapa la carta superior del mazo. Empieza con ella una base, o vuelve a usar el mazo para ponerla debajo y destapar la siguiente. Verás como máximo { count-cards }, y la última es obligatoria. No se mueve nada más hasta que aceptes una.
    }
offers-detail = eliges el valor inicial
offers-trait = el mazo ofrece { count-cards } para fijar el valor inicial
offers-none-trait = el mazo no ofrece carta inicial

hint-offers-base = Destapa una posible carta inicial
hint-takes-base = Acepta { hint-card } como carta inicial

refusal-offer-first = Empieza primero una base con una carta del mazo.
refusal-last-offer = Es la última carta que se ofrece: empieza con ella una base.

prompt-turn-offer = Destapa una carta del mazo: las bases pueden empezar con su valor.
prompt-offer =
    { $count ->
        [0] Es la última carta que se ofrece: empieza con ella una base.
        [one] Empieza una base con esta carta, o destapa una última.
       *[other] Empieza una base con esta carta, o destapa otra: quedan { $count }.
    }
