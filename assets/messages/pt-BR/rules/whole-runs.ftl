whole-runs-goal =
    Limpe a mesa formando { SPELL($runs, gender: "feminine") } { $runs ->
        [1] sequência
       *[other] sequências
    } { $start ->
        [king] do rei ao ás, { $suits }.
       *[other] de treze cartas, { $order }.
    }
whole-runs-rule =
    As cartas nunca vão sozinhas para as fundações. Quando as treze cartas do topo de uma pilha estão { $order }, { $start ->
        [king] do rei ao ás
        [rank] com os treze valores, a partir de { FORM($rank, article: "indefinite") }
       *[any] com os treze valores, a partir de qualquer um
    }, elas podem ir juntas para uma fundação.
whole-runs-gist =
    forme { $suits ->
        [suit] naipes completos
        [alternate] sequências de cores alternadas
       *[other] sequências completas
    }
whole-runs-mixed-detail = algumas sobem em sequência
whole-runs-kind =
    para sequências completas { $order }{ $start ->
        [king] { "" }
        [rank] , a partir de { FORM($rank, article: "indefinite") }
       *[any] , a partir de qualquer valor
    }

refusal-whole-run-only = Só uma sequência completa de treze cartas pode ir para uma fundação.
