stretches-total-rule = Retire qualquer trecho contínuo de duas ou mais cartas que somem { LIST($totals, type: "disjunction") }. O ás vale 1, e o valete, a dama e o rei valem 10. Depois, a fila se fecha.
stretches-between-rule =
    Retire { $cards ->
        [1] uma carta
        [2] uma carta, ou duas lado a lado,
       *[other] até { count-cards } lado a lado
    } se as vizinhas dos dois lados tiverem o mesmo naipe ou valor. Depois, a fila se fecha.
stretches-picking =
    { $by ->
        [between] Escolha a primeira e a última das cartas a retirar. Se uma carta puder sair sozinha ou com a vizinha, escolha-a de novo para retirá-la sozinha.
       *[total] Escolha a primeira e a última carta do trecho.
    }
stretches-total-gist = retire trechos da fila que somem { LIST($totals, type: "disjunction") }
stretches-between-gist = retire o que fica entre duas cartas do mesmo naipe ou valor
stretches-royal-goal = Una a dama e o rei de copas, retirando todas as cartas entre eles.
dealing-royal-ends = A dama de copas é sempre a primeira carta distribuída, e o rei de copas, a última.
dealing-royal-ends-trait = a dama e o rei de copas ficam nas pontas

refusal-no-stretches = Neste jogo, as cartas não saem em trechos.
refusal-stretch-of-one = Um trecho vai de uma carta a outra.
refusal-not-in-line = Só as cartas da fila podem ser retiradas.
refusal-line-is-fixed = As cartas nunca trocam de lugar na fila.
refusal-wrong-total = O trecho deve ter duas ou mais cartas que somem { LIST($totals, type: "disjunction") }.
refusal-stretch-too-long = Só é possível retirar até { count-cards } por vez.
refusal-not-between = As cartas dos dois lados devem ter o mesmo naipe ou valor.
