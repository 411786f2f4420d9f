tour-name =
    { $tour ->
       *[klondike] A Trilha do Klondike
        [golf] Sobe e Desce
        [cells] De Célula em Célula
        [pairs] De Dois em Dois
        [spider] Dentro da Teia
        [yukon] O Extremo Norte
    }
tour-about =
    { $tour ->
       *[klondike] A mesma mesa, e um monte cada vez mais avarento.
        [golf] Jogos rápidos de um valor acima ou abaixo.
        [cells] Todas as cartas à vista, e algum espaço para pensar.
        [pairs] Limpe a mesa, um par de cada vez.
        [spider] De um naipe até os quatro.
        [yukon] Sem monte, e qualquer carta aberta se move.
    }
tour-stop =
    { $game ->
       *[klondike] Comece aqui: compre uma carta por vez, quantas vezes quiser.
        [klondike-draw-3] Agora são três por vez, e a maioria fica fora de alcance.
        [klondike-turn-three] Igual, mas com só três passadas pelo monte.
        [klondike-vegas] Uma carta por vez, uma só passada e dinheiro fictício em jogo.
        [tripeaks] Comece aqui: limpe três picos, um valor acima ou abaixo por vez.
        [relaxed-golf] Agora são sete colunas, com todas as cartas abertas.
        [golf] Igual, mas a sequência não dá a volta do rei para o ás.
        [black-hole] Sem monte: o baralho todo deve sair em uma só sequência.
        [freecell] Comece aqui: quatro células, e quase toda partida tem solução.
        [bakers-game] A mesma mesa, mas é preciso empilhar no mesmo naipe.
        [eight-off] Oito células compensam, mas só um rei preenche um espaço.
        [seahaven-towers] De volta a quatro células, com dez pilhas mais curtas.
        [relaxed-pyramid] Comece aqui: forme pares que somem 13 até a pirâmide sumir.
        [pyramid] Agora é preciso acabar com o monte também.
        [monte-carlo] Junte vizinhas de mesmo valor, em uma grade que se fecha.
        [nestor] De novo valores iguais, nas pontas de oito colunas abertas.
        [spider-1-suit] Comece aqui: forme oito sequências do rei ao ás, só de espadas.
        [spider-2-suits] Entram as copas. Só sequências de um naipe se movem juntas.
        [relaxed-spider] Os quatro naipes, mas pode distribuir com coluna vazia.
        [spider] Agora é para valer: preencha os espaços antes de distribuir.
        [moosehide] Comece aqui: empilhe descendo sobre qualquer outro naipe.
        [yukon] Agora as cores devem se alternar.
        [alaska] Empilhe no mesmo naipe, subindo ou descendo.
        [russian-solitaire] No mesmo naipe e só descendo. Poucas partidas têm solução.
    }
