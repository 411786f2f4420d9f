closing-up-when =
    { $atOnce ->
        [true] Após cada jogada,
       *[false] Sempre que você usa o monte,
    }
closing-up-rule =
    { closing-up-when } { $closes ->
        [upwards] cada carta desliza para cima na própria coluna, até onde puder, e novas cartas preenchem as lacunas na ordem de leitura. As cartas continuam deslizando depois que o monte acaba.
        [last] novas cartas preenchem as lacunas onde elas estão, na ordem de leitura. Quando o monte acaba, as cartas passam a se juntar rumo ao canto superior esquerdo.
       *[first] as cartas se juntam rumo ao canto superior esquerdo, na ordem de leitura, e outras completam o fim da grade enquanto durar o monte.
    }
closing-up-trait =
    { $closes ->
        [upwards] as cartas deslizam para cima nas colunas
        [last] as lacunas são repostas no lugar
       *[first] as lacunas se fecham na hora
    }
