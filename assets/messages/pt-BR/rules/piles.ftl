piles-empty =
    { SPELL($piles, gender: "feminine") } { $piles ->
        [1] pilha vazia
       *[other] pilhas vazias
    }
piles-single-card = uma única carta
piles-equal = { count-piles } de { count-cards }
piles-two-kinds = { $first } e { $rest }
piles-two-sizes = { $first } e { SPELL($piles, gender: "feminine") } de { SPELL($cards, gender: "feminine") }
piles-rising = { count-piles } que crescem de { count-cards } até { SPELL($last, gender: "feminine") }
piles-falling = { count-piles } que diminuem de { count-cards } até { SPELL($last, gender: "feminine") }
piles-listed =
    { count-piles } de { $sizes } { $last ->
        [1] carta
       *[other] cartas
    }
piles-all-face-up = { $layout }, com todas as cartas abertas
piles-with-faces = { $layout }, com { $faces }

faces-all-up = todas as cartas abertas
faces-single-up = a face para cima
faces-alternate =
    cartas abertas e fechadas alternadas, sendo aberta a do topo{ $isOnePile ->
        [true] { "" }
       *[false] { " " }de cada pilha
    }
faces-top-up =
    apenas { $cards ->
        [1] a carta
       *[other] as { count-cards }
    } do topo{ $isOnePile ->
        [true] { "" }
       *[false] { " " }de cada pilha
    } { $cards ->
        [1] aberta
       *[other] abertas
    }
faces-bottom-cards =
    { $cards ->
        [1] a carta do fundo
       *[other] as { count-cards } do fundo
    }
faces-down =
    { $cards ->
        [1] fechada
       *[other] fechadas
    }
faces-bottom-down = { faces-bottom-cards } de cada pilha { faces-down }
faces-first-piles-down =
    { faces-bottom-cards } { faces-down } { $piles ->
        [1] na primeira pilha
       *[other] nas primeiras { count-piles }
    }
faces-last-piles-down =
    { faces-bottom-cards } { faces-down } { $piles ->
        [1] na última pilha
       *[other] nas últimas { count-piles }
    }
faces-listed-down = { $counts } cartas fechadas no fundo, pilha por pilha
faces-bottom-row-up = apenas a fileira de baixo aberta
