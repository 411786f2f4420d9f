reserve-single-cards =
    { SPELL($cards, gender: "feminine") } { $cards ->
        [1] carta aberta
       *[other] cartas abertas
    }
reserve-set-up = A reserva tem { $layout }.
reserve-free-card =
    { $free ->
        [all] Qualquer carta da reserva
        [top] A carta do topo da reserva
       *[tops] A carta do topo de cada pilha da reserva
    }
reserve-is-free = { reserve-free-card } está livre para ser jogada.
reserve-goes-home-only = { reserve-free-card } pode ir para { the-foundations }, mas nunca para o tabuleiro.
reserve-goes-to =
    { reserve-free-card } pode ir para { $targets ->
        [tableau] o tabuleiro.
        [foundations] { the-foundations }.
       *[both] o tabuleiro ou para { the-foundations }.
    }
reserve-takes-none = Não é possível pôr cartas na reserva.
reserve-detail = com reserva
reserve-trait =
    uma reserva de { $layout }{ $homeOnly ->
        [true] , só para as fundações
       *[false] { "" }
    }{ $refills ->
        [true] , sempre reposta
       *[false] { "" }
    }
reserve-none-trait = sem reserva

reserve-sealed-set-up = A reserva é uma pilha de { count-cards }, todas fechadas.
reserve-sealed-rule = Da reserva, você só pode jogar a última carta, que é aberta e fica livre.
reserve-sealed-detail = reserva oculta
reserve-sealed-trait = uma reserva de { count-cards }, que só repõe espaços
refusal-reserve-is-sealed = A reserva só preenche espaços, até restar a última carta.
