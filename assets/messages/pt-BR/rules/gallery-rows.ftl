gallery-rows-goal = Retire os ases e complete cada lugar das fileiras com suas { count-cards }.
shape-gallery = { count-rows } de { SPELL($columns) } lugares, cada um com uma carta aberta
dealing-row-starters = O primeiro lugar de cada fileira recebe uma carta do valor que a inicia.
gallery-rows-heap-set-up = A fundação, para onde vão os ases retirados, começa vazia.
gallery-rows-course =
    { $row ->
        [1] a primeira fileira recebe
        [2] a segunda recebe
        [3] a terceira recebe
       *[other] a quarta recebe
    } { LIST($ranks, type: "unit", style: "narrow") }
gallery-rows-rule = Construa cada lugar { $order }: { LIST($courses) }.
gallery-rows-starting = Um lugar vazio só aceita o primeiro valor da fileira, de qualquer naipe. Só se pode empilhar em um lugar cuja carta do fundo tenha esse valor: qualquer outra carta ali só atrapalha.
gallery-rows-free = A carta do topo de cada lugar está livre e pode ser movida, uma por vez.
gallery-rows-swaps = Duas cartas sozinhas nas fileiras podem trocar de lugar, se cada uma for parar na fileira que o valor dela inicia. Solte uma sobre a outra.
gallery-rows-aces = Qualquer ás livre pode ser retirado para a fundação.
gallery-rows-reserve = A carta do topo de cada pilha da reserva também está livre.
gallery-rows-reserve-refills = Uma pilha da reserva esvaziada recebe na hora { count-cards } do monte.
gallery-rows-reserve-waits = Uma pilha da reserva esvaziada espera a próxima distribuição.
gallery-rows-parking = Depois que o monte acaba, uma pilha vazia da reserva aceita uma carta livre qualquer.
gallery-rows-needs-full-rows = Não é possível distribuir enquanto houver lugar vazio nas fileiras.
gallery-rows-gist = forme fileiras { FORM($order, form: "brief") }
gallery-rows-swaps-detail = com trocas
gallery-rows-parking-detail = espaços só no fim
gallery-rows-full-rows-detail = distribua com fileiras cheias
gallery-rows-swaps-trait = cartas sozinhas podem trocar de lugar
gallery-rows-no-swaps-trait = as cartas nunca trocam de lugar
gallery-rows-parking-trait = a reserva aceita cartas no fim
gallery-rows-no-parking-trait = a reserva nunca aceita cartas
gallery-rows-any-time-trait = distribui-se a qualquer momento
gallery-rows-refills-trait = a reserva é reposta
gallery-rows-waits-trait = a reserva espera a próxima distribuição
goal-gallery-trait = vence-se completando as fileiras
dealing-row-starters-trait = cada fileira já vem iniciada
score-gallery = cada ás retirado e cada carta posta em ordem nas fileiras
caption-complete = Completo
hint-starts-place = Inicia um lugar com { FORM($card, article: "definite") }
hint-swaps = Troca de lugar { FORM($card, article: "definite") } e { FORM($other, article: "definite") }

refusal-place-misfit = Essa carta não serve ali.
refusal-row-starts-with = Só { $wanted } pode iniciar um lugar nesta fileira.
refusal-place-blocked = { CAPITALISE(FORM($card, article: "definite")) } não pode iniciar um lugar nesta fileira, então não recebe nenhuma carta.
refusal-no-parking = Só uma pilha vazia da reserva aceita uma carta, e só depois que o monte acaba.
refusal-empty-place-blocks = Preencha todos os lugares das fileiras antes de distribuir.
