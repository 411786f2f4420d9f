zone-name =
    { $article ->
        [de]
            { $zone ->
                [corners] dos cantos
                [sides] das laterais
                [row-ends] das pontas das fileiras
                [top-row] da fileira de cima
                [second-row] da segunda fileira
                [third-row] da terceira fileira
                [bottom-row] da fileira de baixo
               *[waste] do descarte
            }
       *[definite]
            { $zone ->
                [corners] os cantos
                [sides] as laterais
                [row-ends] as pontas das fileiras
                [top-row] a fileira de cima
                [second-row] a segunda fileira
                [third-row] a terceira fileira
                [bottom-row] a fileira de baixo
               *[waste] o descarte
            }
    }
zone-pile =
    uma pilha { $zone ->
        [corners] de canto
        [sides] lateral
        [row-ends] na ponta de uma fileira
        [top-row] da fileira de cima
        [second-row] da segunda fileira
        [third-row] da terceira fileira
       *[bottom-row] da fileira de baixo
    }
zone-range = as pilhas { $first } a { $last } formam { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] a pilha { LIST($numbers) } forma
       *[other] as pilhas { LIST($numbers) } formam
    } { $zone }
zones-set-up = { CAPITALISE(LIST($zones)) }.
zone-from = { CAPITALISE($pile) } só recebe cartas { FORM($source, article: "de") }.
zone-sends-home = Só as cartas { FORM($zone, article: "de") } podem ir para as fundações.
zone-barred = Até a primeira redistribuição, as cartas { FORM($zone, article: "de") } não podem ir para as fundações que começam com { FORM($rank, form: "plural", article: "definite") }.
zone-refills = { CAPITALISE($pile) }, ao ficar vazia, recebe na hora uma carta { $sources }.
zone-spaces = Uma pilha vazia que não é reposta aceita qualquer carta que possa ir para lá.
zone-opens = { CAPITALISE($pile) }, ao ficar vazia, aceita qualquer carta. As outras pilhas continuam vazias.
zones-climb-detail = suba de fileira em fileira
zones-trait = regras especiais para { $zones }
zones-none-trait = as mesmas regras para todas as pilhas
refusal-wrong-zone = { CAPITALISE($pile) } só recebe cartas { FORM($source, article: "de") }.
refusal-zone-stays-empty = Só { $pile } pode ser preenchida depois de vazia.
refusal-zone-keeps = Só as cartas { FORM($zone, article: "de") } podem ir para as fundações.
refusal-zone-barred = Até a primeira redistribuição, as cartas { FORM($zone, article: "de") } não podem ir sobre { FORM($rank, form: "plural", article: "definite") }.

cells-from-waste = Uma célula guarda uma carta, que deve vir do descarte, até você jogá-la dali.
reserve-capped-set-up = A última fica atravessada sobre as outras.
reserve-capped = As outras pilhas só ficam livres quando sai a que está atravessada sobre elas.
reserve-fills-no-space = Uma carta da reserva não pode preencher uma pilha vazia.
caption-from-waste = Do descarte
refusal-cell-from-waste = Uma célula só recebe cartas do descarte.
refusal-reserve-fills-no-space = Uma carta da reserva não pode preencher um espaço.
