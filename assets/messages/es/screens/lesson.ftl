lesson-offer = ¿No conoces { $game }?
lesson-offer-take = Ver lección
lesson-offer-decline = No, gracias
lesson-offer-spoken = ¿No conoces { $game }? Bajo la mesa se ofrece una lección.
lesson-offer-region = Lección disponible

lesson-title = Aprende { $game }
lesson-practice = Reparto de práctica: aquí nada cuenta
lesson-progress = Paso { $step } de { $steps }
lesson-start-title = El objetivo y las pilas
lesson-length =
    { $count ->
        [one] Harás una jugada.
       *[other] Harás { SPELL($count) } jugadas, una de cada tipo.
    }
lesson-relative-title = Si conoces { $relative }
lesson-relative =
    { $count ->
        [1] { $game } se juega igual, con una diferencia:
       *[other] { $game } se juega igual, con estas diferencias:
    }
lesson-relative-same = { $game } tiene casi las mismas reglas.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = Ya puedes jugar
lesson-rest = También conviene saber:
lesson-end = Si te atascas, Pista sugiere una jugada y explica por qué. Las reglas pueden quedar abiertas junto a la mesa.

lesson-skill =
    { $skill ->
        [choice] Elegir el valor inicial
        [build] En el tablero
        [home] A las bases
        [discard] Retirar cartas
        [set] Un grupo mayor
        [alone] Una carta sola
        [bottom] La carta del fondo
        [group] Varias cartas a la vez
        [cell] Entrar en una celda
        [fromCell] Salir de una celda
        [reserve] La reserva
        [draw] El mazo
        [waste] El descarte
        [refill] Cuando se vacía una pila
        [space] Un hueco
        [takeBack] De vuelta de una base
        [buriedDraw] Una carta enterrada
        [turnOver] Cuando se acaba el mazo
       *[redeal] Volver a repartir
    }
lesson-rule =
    { $skill ->
        [set] Se pueden retirar más de dos cartas a la vez, si forman un grupo.
        [alone] Una carta que no necesita pareja se retira sola.
        [bottom] Una carta libre del fondo de una pila se juega igual que la superior.
        [fromCell] Una carta puede salir de su celda en cuanto encaje en algún sitio, y así deja lugar para otra.
       *[waste] La carta superior del descarte se juega como cualquier otra. Entonces queda libre la de debajo.
    }

lesson-later =
    { $count ->
        [one] Una jugada después…
       *[other] { $count } jugadas después…
    }
lesson-other-deal = En otro reparto…
lesson-task = { $move }.
lesson-gesture =
    { $gesture ->
        [transfer] Arrastra la carta hasta ahí, o haz clic en ella.
        [group] Arrastra esa carta, y las de encima irán con ella.
        [pair] Haz clic en una y luego en la otra.
        [set] Haz clic en las cartas resaltadas.
        [ends] Haz clic en la primera y luego en la última.
        [stock] Basta un clic en el mazo.
       *[redeal] Haz clic en el lugar resaltado.
    }
lesson-other-move = Esa jugada es válida, pero este paso trata de otro tipo.
lesson-done = ¡Muy bien!

lesson-back = Atrás
lesson-next = Siguiente
lesson-skip = Omitir
lesson-show = Repetir
lesson-whole = Lección entera
lesson-play = Jugar

pile-label =
    { $kind ->
        [tableau] Tablero
        [foundation]
            { $count ->
                [one] Base
               *[other] Bases
            }
        [cell]
            { $count ->
                [one] Celda
               *[other] Celdas
            }
        [reserve] Reserva
        [waste] Descarte
        [discards] Retiradas
       *[stock] Mazo
    }
