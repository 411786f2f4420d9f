tableau-set-up = O tabuleiro, a área principal do jogo, tem { $layout }.
tableau-none = Não há tabuleiro.
tableau-limit = Uma pilha do tabuleiro nunca tem mais de { count-cards }.
tableau-turns-up = Uma carta fechada é aberta assim que fica descoberta.
tableau-piles-detail = { count-piles }
tableau-open-detail = tudo aberto
tableau-none-trait = sem tabuleiro
tableau-limit-trait = no máximo { count-cards } por pilha
tableau-no-limit-trait = pilhas sem limite

shape-grid =
    uma grade de { count-rows } e { SPELL($columns, gender: "feminine") } { $columns ->
        [1] coluna
       *[other] colunas
    }
shape-pyramid = uma pirâmide de { count-rows }
shape-pyramids = { SPELL($pyramids, gender: "feminine") } pirâmides de { SPELL($rows, gender: "feminine") } fileiras
shape-inverted-pyramid = uma pirâmide invertida de { count-rows }
shape-peaks = três picos sobre uma base comum de dez cartas
shape-line = uma fila de { count-cards }

refusal-covered = Essa carta ainda está coberta.
refusal-full =
    Uma pilha comporta no máximo { $limit ->
        [1] uma carta
       *[other] { $limit } cartas
    }.
