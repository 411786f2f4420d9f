redeal-unlimited = Você pode redistribuir quantas vezes quiser.
redeal-limited = Você pode redistribuir { count-times }.
redeal-regroup = As pilhas são recolhidas da esquerda para a direita, sem embaralhar, e dispostas de novo de quatro em quatro. As cartas mantêm a ordem, então nada muda à esquerda da primeira pilha que não tiver quatro.
redeal-shuffle = As cartas do tabuleiro são embaralhadas e dispostas de novo de três em três.
redeal-rotate = A carta do fundo de cada pilha passa para o topo.
redeal-gather = As pilhas são recolhidas da direita para a esquerda, sem embaralhar, e distribuídas de novo, uma carta por vez.
redeal-restock = O tabuleiro e o monte são embaralhados juntos, e as pilhas são refeitas a partir da esquerda enquanto houver cartas.
redeal-sweeps = As pilhas são recolhidas da esquerda para a direita, cada uma a partir do topo, sem embaralhar. As cartas são distribuídas em idas e vindas, cada qual pulando a pilha em que a anterior começou, e só a primeira carta de cada percurso fica aberta. As que sobrarem vão abertas para todas as pilhas, menos a primeira, em rodadas, e então cada carta do topo é aberta.
redeal-peel = As cartas são tiradas uma a uma, do topo da última pilha ao fundo da primeira, e distribuídas de novo a partir da primeira pilha, sem embaralhar.
redeal-detail =
    { $count ->
        [unlimited] redistribuições ilimitadas
        [1] { SPELL($count, gender: "feminine") } redistribuição
       *[other] { SPELL($count, gender: "feminine") } redistribuições
    }
redeal-regroup-trait = { redeal-detail } de quatro em quatro, sem embaralhar
redeal-shuffle-trait = { redeal-detail } com embaralhamento
redeal-rotate-trait = { redeal-detail } do fundo para o topo
redeal-gather-trait = { redeal-detail } sem embaralhar
redeal-restock-trait = { redeal-detail } embaralhando com o monte
redeal-sweeps-trait = { redeal-detail } em idas e vindas, sem embaralhar
redeal-peel-trait = { redeal-detail } em ordem inversa
redeal-none-trait = sem redistribuições

refusal-no-redeals = Este jogo não tem redistribuições.
refusal-no-redeals-left = Não restam redistribuições.
refusal-redeal-changes-nothing = Redistribuir não mudaria nada: mova antes uma carta.
