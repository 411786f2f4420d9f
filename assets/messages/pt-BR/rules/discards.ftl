pairs-by-sum = que somem { $sum }
pairs-by-rank = do mesmo valor
pairs-by-near-rank = de valores iguais ou vizinhos
pairs-by-suit = do mesmo naipe
pairs-goal = Retire todas as cartas formando pares.
pairs-goal-tableau = Limpe o tabuleiro retirando pares. As cartas que sobrarem em outros lugares não importam.
pairs-rule =
    { $reach ->
        [touching] Retire duas cartas livres { $match }, desde que se toquem por um lado ou por um canto.
        [line] Retire duas cartas { $match }, desde que estejam na mesma fileira ou coluna, a qualquer distância.
       *[any] Retire duas cartas livres quaisquer { $match }.
    }
pairs-ace-value = O ás vale 1.
pairs-values = O ás vale 1; o valete, 11; a dama, 12; e o rei, 13.
pairs-values-and-single = O ás vale 1; o valete, 11; a dama, 12; e o rei, 13. Por isso, { FORM($rank, article: "definite") } sai sem par.
pairs-gist =
    { $reach ->
        [touching] forme pares vizinhos
        [line] forme pares alinhados
       *[any] forme pares
    } { $match }{ $clears ->
        [peaks] { " " }e limpe três picos
        [pyramid] { " " }e desfaça a pirâmide
        [pyramids] { " " }e desfaça as pirâmides
       *[none] { "" }
    }
pairs-stock-stays-detail = o monte pode sobrar
pairs-trait =
    { $reach ->
        [touching] pares vizinhos { $match }
        [line] pares { $match } na mesma fileira ou coluna
       *[any] pares { $match }
    }

outranked-rule = Retire a carta do topo de uma pilha sempre que houver outra mais alta, do mesmo naipe, no topo de outra pilha. O ás é a mais alta.
outranked-gist = retire as cartas menores de cada naipe até sobrarem os ases
outranked-trait = as cartas superadas são retiradas

goal-aces-left = Retire todas as cartas, menos os { SPELL($aces) } ases.
goal-aces-left-trait = vence-se deixando só os ases
score-aces-left = cada carta retirada
goal-few-left = Retire tudo, menos { count-cards }.
goal-few-left-trait = podem sobrar algumas cartas
score-few-left = cada carta retirada

refusal-stays-discarded = As cartas retiradas não podem voltar.
refusal-no-pairs = Neste jogo, não se formam pares.
refusal-not-a-pair =
    O par deve { $by ->
        [sum] somar { $sum }.
        [near-rank] ter valores iguais ou vizinhos.
        [suit] ser do mesmo naipe.
       *[rank] ser do mesmo valor.
    }
refusal-needs-a-partner =
    As cartas saem em pares, que devem { $by ->
        [sum] somar { $sum }.
        [near-rank] ter valores iguais ou vizinhos.
        [suit] ser do mesmo naipe.
       *[rank] ser do mesmo valor.
    }
refusal-not-touching = As duas cartas devem se tocar por um lado ou por um canto.
refusal-not-in-one-line = As duas cartas devem estar na mesma fileira ou coluna.
refusal-not-outranked = Uma carta só sai se houver outra mais alta do naipe à vista. O ás é a mais alta.

only-cover-rule = Uma carta também pode fazer par com a carta livre que a cobre, se nenhuma outra a cobrir.
only-cover-trait = uma carta pode fazer par com a única que a cobre
only-cover-strict-trait = carta coberta nunca faz par
