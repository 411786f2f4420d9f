stock-facing =
    { $shown ->
        [all] todas abertas
        [top] com a do topo aberta
       *[none] todas fechadas
    }
stock-set-up = As outras { count-cards } formam o monte, { stock-facing }.
stock-set-up-whole = As { count-cards } formam o monte, { stock-facing }.
stock-set-up-rest = As cartas restantes formam o monte, { stock-facing }.
stock-open = Nada fica oculto no monte: você pode vê-lo inteiro, em ordem, a qualquer momento.

stock-to-waste = Vire { count-cards } por vez do monte para uma pilha aberta, o descarte.
stock-to-waste-by-pass = Vire as cartas do monte para uma pilha aberta, o descarte: { $draws }.
stock-draw-first = { SPELL($cards, gender: "feminine") } por vez na primeira passada
stock-draw-next = { SPELL($cards, gender: "feminine") } na seguinte
stock-draw-last = { SPELL($cards, gender: "feminine") } daí em diante
stock-waste-top = A carta do topo do descarte pode ser jogada.
stock-waste-top-only = Só a carta do topo do descarte pode ser jogada.
stock-both-tops = As cartas do topo do monte e do descarte estão livres e podem até fazer par entre si.
stock-to-hand = Compre uma carta por vez do monte. É preciso colocá-la antes de comprar a próxima.
stock-to-tableau =
    Quando quiser, distribua do monte: enquanto houver cartas, vai uma aberta para cada pilha { $emptyPile ->
        [blocks] do tabuleiro. Não é possível distribuir se alguma pilha estiver vazia.
        [skipped] do tabuleiro que não esteja vazia.
        [only] vazia, ou para todas, se nenhuma estiver vazia.
       *[filled] do tabuleiro, vazia ou não.
    }
stock-to-tableau-in-packets = Quando quiser, distribua do monte: { count-cards } vão abertas para a primeira pilha, outras tantas para a segunda, e assim por diante, enquanto houver cartas.
stock-auto-draw = A próxima carta do monte está sempre à vista, na sua mão. Assim que ela sai, outra é comprada.
stock-to-reserve =
    Quando quiser, distribua do monte: { count-cards } { $cards ->
        [1] vai aberta
       *[other] vão abertas
    } para cada pilha da reserva.
stock-to-foundation = Quando não puder ou não quiser jogar, vire uma carta do monte sobre a fundação, seja qual for o valor, e continue a partir dela.
stock-to-grid = Quando quiser, use o monte: as cartas se juntam rumo ao canto superior esquerdo, na ordem de leitura, e outras completam o fim da grade. Elas continuam se juntando depois que o monte acaba.
stock-to-line = Quando quiser, distribua uma carta do monte no fim da fila.
stock-to-refills = Você nunca vira o monte: ele só repõe as pilhas vazias.

stock-one-pass = Você só passa pelo monte uma vez.
stock-turn-over = Quando o monte acabar, você pode desvirar o descarte, sem embaralhar, e passar por ele de novo.
stock-source-piles =
    as pilhas { $piles ->
        [reserve] da reserva
       *[tableau] do tabuleiro
    }
stock-shuffle = Quando o monte acabar, você pode embaralhar { stock-source-piles } para formar outro.
stock-gather = Quando o monte acabar, você pode recolher { stock-source-piles } da direita para a esquerda, sem embaralhar, para formar outro.
stock-gather-and-deal = Quando o monte acabar, você pode recolher as pilhas da esquerda para a direita, cada uma a partir da carta do fundo. Elas formam um novo monte, sem embaralhar, do qual se distribui na hora.
stock-gather-from-left = Quando o monte acabar, você pode recolher { stock-source-piles } da esquerda para a direita, sem embaralhar, para formar outro. A carta do fundo da primeira pilha sai primeiro.
stock-passes =
    { $passes ->
        [unlimited] passadas ilimitadas
        [1] { SPELL($passes, gender: "feminine") } passada
       *[other] { SPELL($passes, gender: "feminine") } passadas
    }
stock-again-unlimited = Pode fazer isso quantas vezes quiser.
stock-again = Pode fazer isso { count-times }, em um total de { stock-passes }.

stock-draw = { SPELL($cards, gender: "feminine") }
stock-draw-then = { $first }, depois { $rest }
stock-draw-detail = compre { $draw }
stock-draws-detail = compre { $draws }
stock-open-detail = nada oculto
stock-to-tableau-detail = distribua em fileiras
stock-to-reserve-detail = distribua na reserva
stock-to-waste-trait = com monte e descarte
stock-to-hand-trait = toda carta comprada deve ser colocada
stock-to-tableau-trait = o monte é distribuído nas pilhas
stock-to-reserve-trait = o monte é distribuído na reserva
stock-to-foundation-trait = o monte é virado na fundação
stock-to-grid-trait = o monte repõe a grade
stock-to-line-trait = o monte prolonga a fila
stock-to-refills-trait = o monte só repõe espaços
stock-none-trait = sem monte
stock-draw-trait = compra de { $draw } por vez
stock-deal-trait = distribuição de { $draw } por pilha
stock-shuffled-passes-trait = { stock-passes }, com embaralhamento
stock-empty-pile-blocks-trait = não se distribui com pilha vazia
stock-empty-pile-skipped-trait = a distribuição pula as pilhas vazias
stock-empty-pile-only-trait = a distribuição só preenche as pilhas vazias
stock-auto-draw-trait = a próxima carta fica sempre à vista
stock-empty-pile-filled-trait = pode-se distribuir com pilhas vazias
stock-shown-all-trait = o monte fica aberto
stock-shown-top-trait = a carta do topo do monte está em jogo
stock-shown-none-trait = o monte fica fechado

refusal-stock-card = É preciso virar as cartas do monte antes de jogá-las.
refusal-no-stock = Este jogo não tem monte.
refusal-stock-used-up = O monte acabou.
refusal-no-passes-left = Não restam passadas pelo monte.
refusal-hand-is-full = Coloque a carta comprada antes de comprar outra.
refusal-empty-pile-blocks = Preencha todas as pilhas vazias antes de distribuir.
refusal-grid-is-closed-up = Não há lacunas para fechar: retire antes um par.
