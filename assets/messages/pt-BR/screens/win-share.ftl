win-share-unknown = Proporção com solução desconhecida
win-share-few-tried = O solucionador venceu { $won } de { $deals }
win-share-nearly-all = Quase todas têm solução
win-share-very-few = Pouquíssimas têm solução
win-share-about = Cerca de { $percent }% têm solução
win-share-up-to = Até { $most }% têm solução
win-share-at-least = Pelo menos { $least }% têm solução
win-share-between = De { $least }% a { $most }% têm solução

win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
win-share-counts =
    De { $deals } partidas, o solucionador { win-share-won }{ $rest ->
       *[neither] .
        [lost] { " " }e { win-share-lost }.
        [undecided] { " " }e deixou { $undecided } sem decidir.
        [both] , { win-share-lost } e deixou { $undecided } sem decidir.
    }
win-share-won =
    { $won ->
        [0] não venceu nenhuma
       *[other] venceu { $won }
    }
win-share-lost =
    provou que { $lost } não { $lost ->
        [1] tem
       *[other] têm
    } solução
win-share-range = É muito provável que a proporção real esteja entre { $least }% e { $most }%.
win-share-caution =
    { $hasChoices ->
       *[true] O solucionador vê todas as cartas e pode voltar atrás, então espere vencer menos.
        [false] Só a distribuição decide, então espere vencer na mesma proporção.
    }
