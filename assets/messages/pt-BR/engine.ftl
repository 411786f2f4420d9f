place-discards = Fora
place-king-to-ace = { $king }–{ $ace }
place-run = Seq.
place-any = Livre
place-choose = Escolha
place-dealt-later = Depois
place-up-to = Até { $rank }
place-direction =
    { $direction ->
        [down] Desce
       *[up] Sobe
    }
place-leaps =
    { $direction ->
        [down] Desce { $step }
       *[up] Sobe { $step }
    }
place-hour =
    { $rank ->
        [A] Ases
        [J] Valetes
        [Q] Damas
        [K] Reis
       *[other] { $number }
    }

notation-not-a-move = Isso não é uma jogada. As jogadas têm a forma s, w-t3, t2-t5:3 ou t1+t4.
notation-no-such-pile = Este jogo não tem a pilha { $pile }.
notation-bad-count = Uma jogada não pode levar { $count } cartas.

deal-pile-count =
    A partida tem { $count } { $count ->
        [1] pilha
       *[other] pilhas
    }, e não { $due }.
deal-card-list =
    { $isCut ->
        [true] { $cards } e outras
       *[false] { $cards }
    }
deal-wrong-cards =
    A partida deve ter todas as { $count } cartas do jogo. { $fault ->
        [extra] Sobrando: { $extra }.
        [missing] Faltando: { $missing }.
       *[both] Sobrando: { $extra }. Faltando: { $missing }.
    }
deal-pile-size =
    A pilha { $pile } tem { $count } { $count ->
        [1] carta
       *[other] cartas
    }, mas deveria receber { $due }.
deal-cell-count =
    As células têm { $count } { $count ->
        [1] carta
       *[other] cartas
    }, mas deveriam receber { $due }.
deal-home-count =
    As fundações têm { $count } { $count ->
        [1] carta
       *[other] cartas
    }, mas deveriam receber { $due }.
deal-home-card = Não é possível distribuir { $card } em { $pile }.
deal-wrong-ends = A partida deve começar com QH e terminar com KH, e não com { $first } e { $last }.
deal-wrong-throne = Os dois reis de espadas devem ser distribuídos em t1.
deal-too-many-piles = “{ $key }” lista { $count } pilhas, mas o jogo tem { $due }.
deal-not-a-line = Isto não é uma linha de posição: { $cause }
deal-no-stock = “stock” lista cartas, mas o jogo não tem monte.
deal-not-a-card = “{ $text }”, na pilha { $pile }, não é uma carta.

position-pile-overfull =
    A pilha { $pile } comporta { $most } { $most ->
        [1] carta
       *[other] cartas
    }, mas tem { $count }.
position-gone-from-under = O lugar { $pile } está vazio, embora uma carta ainda o cubra.
position-card-misplaced = { $card } não pode estar onde está na pilha { $pile }.
position-part-run = A fundação { $pile } só aceita uma sequência completa.
position-no-base = Uma fundação deve ter uma carta, ou “baseRank” deve dizer com que valor elas começam.
position-stock-overfull = O monte e o descarte têm cartas demais: { $count }, quando o jogo lhes dá { $most }.
position-disorder = A pilha { $pile } tem mais cartas fechadas ou fora de sequência do que o jogo poderia deixar ali.
position-none-face-down = A pilha { $pile } tem uma carta fechada, mas este jogo só distribui cartas abertas.
position-top-face-down = A carta do topo da pilha { $pile } não pode estar fechada.
position-pass = Neste jogo, “pass” pode ser no máximo { $most }.
position-redeals = Neste jogo, “redeals” pode ser no máximo { $most }.
position-no-counter = Este jogo não tem o contador “{ $name }”.
position-no-waste = “waste” lista cartas, mas o jogo não tem descarte.

game-unknown = Não há nenhum jogo com o id “{ $id }”.
game-newer-rules = Essa partida de { $game } foi jogada com regras de uma versão mais nova do Baize.
