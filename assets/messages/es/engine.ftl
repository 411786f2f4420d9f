place-discards = Fuera
place-king-to-ace = { $king }–{ $ace }
place-run = Escalera
place-any = Libre
place-choose = Elige
place-dealt-later = Luego
place-up-to = Hasta { $rank }
place-direction =
    { $direction ->
        [down] Baja
       *[up] Sube
    }
place-leaps =
    { $direction ->
        [down] Baja { $step }
       *[up] Sube { $step }
    }
place-hour =
    { $rank ->
        [A] Ases
        [J] Jotas
        [Q] Reinas
        [K] Reyes
       *[other] { $number }
    }

notation-not-a-move = Eso no es una jugada. Las jugadas se escriben así: s, w-t3, t2-t5:3 o t1+t4.
notation-no-such-pile = Este juego no tiene la pila { $pile }.
notation-bad-count = Una jugada no puede mover { $count } cartas.

deal-pile-count = El número de pilas del reparto es { $count }, no { $due }.
deal-card-list =
    { $isCut ->
        [true] { $cards } y otras
       *[false] { $cards }
    }
deal-wrong-cards =
    { $fault ->
        [extra] El reparto debe tener las { $count } cartas del juego. De más: { $extra }.
        [missing] El reparto debe tener las { $count } cartas del juego. De menos: { $missing }.
       *[both] El reparto debe tener las { $count } cartas del juego. De más: { $extra }. De menos: { $missing }.
    }
deal-pile-size =
    { $count ->
        [one] La pila { $pile } tiene { $count } carta, pero debe recibir { $due }.
       *[other] La pila { $pile } tiene { $count } cartas, pero debe recibir { $due }.
    }
deal-cell-count =
    { $count ->
        [one] Las celdas tienen { $count } carta, pero deben recibir { $due }.
       *[other] Las celdas tienen { $count } cartas, pero deben recibir { $due }.
    }
deal-home-count =
    { $count ->
        [one] Las bases tienen { $count } carta, pero deben recibir { $due }.
       *[other] Las bases tienen { $count } cartas, pero deben recibir { $due }.
    }
deal-home-card = { $card } no se puede repartir a { $pile }.
deal-wrong-ends = El reparto debe empezar con QH y terminar con KH, no con { $first } y { $last }.
deal-wrong-throne = Los dos reyes de picas deben repartirse a t1.
deal-too-many-piles = «{ $key }» enumera { $count } pilas, pero el juego tiene { $due }.
deal-not-a-line = Esto no es una línea de posición: { $cause }
deal-no-stock = «stock» enumera cartas, pero el juego no tiene mazo.
deal-not-a-card = «{ $text }», en la pila { $pile }, no es una carta.

position-pile-overfull =
    { $most ->
        [one] En la pila { $pile } cabe { $most } carta, pero hay { $count }.
       *[other] En la pila { $pile } caben { $most } cartas, pero hay { $count }.
    }
position-gone-from-under = La casilla { $pile } está vacía, aunque todavía la tapa una carta.
position-card-misplaced = { $card } no puede estar en ese lugar de la pila { $pile }.
position-part-run = La base { $pile } solo admite una escalera completa.
position-no-base = Alguna base debe tener una carta, o «baseRank» debe indicar con qué valor empiezan.
position-stock-overfull = El mazo y el descarte tienen demasiadas cartas: hay { $count } y el juego les da { $most }.
position-disorder = La pila { $pile } tiene más cartas boca abajo o desordenadas de las que podrían quedar jugando.
position-none-face-down = La pila { $pile } tiene una carta boca abajo, pero este juego no reparte ninguna así.
position-top-face-down = La carta superior de la pila { $pile } no puede estar boca abajo.
position-pass = En este juego, «pass» puede ser como máximo { $most }.
position-redeals = En este juego, «redeals» puede ser como máximo { $most }.
position-no-counter = Este juego no tiene el contador «{ $name }».
position-no-waste = «waste» enumera cartas, pero el juego no tiene descarte.

game-unknown = No hay ningún juego con el identificador «{ $id }».
game-newer-rules = Esa partida de { $game } se jugó con reglas de una versión más reciente de Baize.
