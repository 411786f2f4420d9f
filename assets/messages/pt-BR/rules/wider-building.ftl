wider-equal-rank-rule = No tabuleiro, uma carta vai sobre a imediatamente superior do seu naipe, ou sobre qualquer uma do mesmo valor: o oito de espadas vai sobre o nove de espadas ou sobre outro oito.
wider-equal-rank-groups = Várias cartas se movem juntas se forem todas do mesmo valor, ou uma sequência do mesmo naipe, mas não uma mistura das duas coisas.
wider-equal-rank-gist = empilhe descendo por naipe ou por valor igual
wider-lower-rule = No tabuleiro, uma carta vai sobre qualquer outra mais alta do seu naipe: o quatro de espadas vai sobre o cinco, o nove ou o rei de espadas.
wider-lower-groups = A carta do topo de uma pilha sempre pode ser movida. Várias cartas só se movem juntas se forem do mesmo naipe e estiverem em sequência, sem pular nenhum valor.
wider-lower-gist = empilhe sobre qualquer carta mais alta do naipe
refusal-not-next-or-equal = A carta vai sobre a imediatamente superior do seu naipe, ou sobre uma do mesmo valor.
refusal-not-lower = A carta só vai sobre outra mais alta do seu naipe.

jokers-set-up =
    { $count ->
        [1] Um curinga é embaralhado
       *[other] { CAPITALISE(SPELL($count)) } curingas são embaralhados
    } com as cartas.
jokers-rule = Um curinga pode ir sobre qualquer carta, e qualquer carta sobre um curinga.
jokers-detail = com curingas
jokers-trait =
    { SPELL($count) } { $count ->
        [1] curinga
       *[other] curingas
    }
jokers-none-trait = sem curingas
