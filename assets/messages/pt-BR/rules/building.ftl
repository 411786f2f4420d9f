building-rule = No tabuleiro, empilhe { $order }: { $example }.
building-turns = Uma pilha pode mudar de sentido em qualquer carta.
building-drawn-only =
    Só a carta { $source ->
        [hand] comprada
       *[waste] do topo do descarte
    } pode ser posta ali.
building-anything = Qualquer carta pode ir sobre qualquer pilha do tabuleiro, seja qual for o valor ou o naipe.
building-anything-drawn =
    A carta { $source ->
        [hand] comprada
       *[waste] do topo do descarte
    } pode ir sobre qualquer pilha do tabuleiro, seja qual for o valor ou o naipe. Dali, uma carta só sai para uma fundação, e só enquanto estiver no topo.
building-free-uncovered = Uma carta do tabuleiro fica livre quando nenhuma outra a cobre.
building-free-uncovered-turns = Uma carta do tabuleiro fica livre, e é aberta, quando nenhuma outra a cobre.
building-free-all = Todas as cartas do tabuleiro estão livres.
building-free-tops = A carta do topo de cada pilha do tabuleiro está livre.
building-none = Ali nunca se empilha uma carta sobre outra.
building-gist = empilhe { FORM($order, form: "brief") }
building-equal-rank-gist = reúna as quatro cartas de cada valor
building-anything-gist = guarde as cartas até que possam subir
building-detail = empilhe { FORM($order, form: "brief") }
building-trait = empilha-se { $order }
building-none-trait = não se empilha
building-anything-trait = qualquer carta vai em qualquer pilha
building-anything-drawn-trait = a carta comprada vai em qualquer pilha

groups-single = Só a carta do topo de uma pilha pode ser movida, uma por vez.
groups-run = Cartas empilhadas em ordem formam uma sequência. Você pode mover a carta do topo de uma pilha, ou a sequência do topo, inteira ou em parte, para onde a primeira carta do grupo servir.
groups-suit-run = A carta do topo de uma pilha sempre pode ser movida. Várias cartas só se movem juntas se estiverem em sequência e forem do mesmo naipe.
groups-color-run = A carta do topo de uma pilha sempre pode ser movida. Várias cartas só se movem juntas se estiverem em sequência e forem da mesma cor.
groups-alternate-run = A carta do topo de uma pilha sempre pode ser movida. Várias cartas só se movem juntas se estiverem em sequência e em cores alternadas.
groups-loose = Qualquer carta aberta pode ser movida, por mais enterrada que esteja. As que estão sobre ela vão junto e não precisam estar em ordem.
groups-top-or-pile = Você pode mover a carta do topo de uma pilha, ou a pilha inteira se estiver toda em sequência, mas nunca só uma parte.
groups-pile = Entre as pilhas do tabuleiro, só se move uma pilha inteira, que deve estar toda em sequência.
groups-equal-rank = Cartas do mesmo valor no topo de uma pilha podem se mover juntas.
groups-one-way = Uma sequência deve seguir um único sentido.
groups-by-space =
    As cartas se movem uma por vez. Como atalho, você pode mover várias em sequência, se houver lugar para fazer isso carta por carta: { $room ->
        [cells] uma carta a mais que o número de células vazias.
        [spaces] duas cartas com uma pilha vazia, quatro com duas, e assim por diante.
       *[both] uma carta a mais que o número de células vazias, e o dobro para cada pilha vazia.
    }
groups-by-space-target = A pilha vazia de destino não conta.
groups-loose-detail = mova qualquer carta aberta
groups-suit-run-detail = sequências por naipe
groups-single-detail = uma carta por vez
groups-single-trait = move-se uma carta por vez
groups-run-trait = qualquer sequência se move
groups-suit-run-trait = só sequências de um naipe se movem
groups-color-run-trait = só sequências de uma cor se movem
groups-alternate-run-trait = só sequências alternadas se movem
groups-by-space-trait = as sequências só se movem se houver lugar
groups-loose-trait = qualquer carta aberta se move
groups-top-or-pile-trait = move-se a carta do topo ou a pilha inteira
groups-pile-trait = só pilhas inteiras se movem

spaces-filler-rank = { FORM($rank, article: "indefinite") }
spaces-filler-below-base = uma carta do valor logo abaixo do valor base
spaces-filler-any = qualquer carta
spaces-an-empty-pile = uma pilha vazia
spaces-the-space = a pilha
spaces-stay-empty = { $space } continua vazia
spaces-from-waste = { $space } só pode receber cartas do descarte
spaces-from-waste-with = { $space } só pode receber { $filler }, e só do descarte
spaces-take-any =
    { $space } aceita qualquer carta{ $takesGroup ->
        [true] { " " }ou grupo que possa ser movido
       *[false] { "" }
    }
spaces-take-only =
    { $space } só aceita { $filler }{ $takesGroup ->
        [true] , com ou sem um grupo por cima
       *[false] { "" }
    }
spaces-take-one = { $rule }, mas só uma carta, nunca um grupo
spaces-reserve-first = enquanto houver cartas na reserva, só elas podem preencher { $space }. Depois disso, { $rule }
spaces-rule = { CAPITALISE($rule) }.
spaces-rule-after-refills = Quando não há carta para repor, { $rule }.
spaces-as-building = Uma pilha vazia é preenchida da mesma forma.
spaces-rank-detail = { FORM($rank, form: "plural") } nos espaços
spaces-refill-only-trait = você não pode preencher os espaços
spaces-stay-empty-trait = os espaços ficam vazios
spaces-from-waste-trait = só o descarte preenche os espaços
spaces-reserve-first-trait = a reserva preenche os espaços primeiro
spaces-take-one-trait = um espaço só aceita uma carta
spaces-take-any-trait = qualquer carta preenche um espaço
spaces-take-only-trait = só { $filler } preenche um espaço

refusal-not-a-run =
    As cartas só se movem juntas se { $link ->
        [rank] forem do mesmo valor
        [suit-or-rank] forem do mesmo valor, ou uma sequência do mesmo naipe
        [suit] formarem uma sequência do mesmo naipe
        [color] formarem uma sequência da mesma cor
        [alternate] formarem uma sequência de cores alternadas
        [other-suit] formarem uma sequência, cada uma sobre outro naipe
       *[any] formarem uma sequência
    }.
refusal-whole-pile-only = Só é possível mover a pilha inteira.
refusal-top-or-pile = Mova a carta do topo ou a pilha inteira, não uma parte.
refusal-too-few-spaces =
    Só há lugar para mover { $room ->
        [1] uma carta
       *[other] { $room } cartas
    } de uma vez.
refusal-home-only = As cartas da reserva só podem ir para as fundações.
refusal-from-waste-only = Só a carta comprada pode ser posta no tabuleiro.
refusal-no-building = Neste jogo, não se empilha uma carta sobre outra.
refusal-space-misfit = Só { $wanted } pode preencher um espaço.
refusal-space-from-waste = Só a carta comprada pode preencher um espaço.
refusal-space-from-reserve = Enquanto durar a reserva, só as cartas dela preenchem um espaço.
refusal-space-takes-one = Um espaço só aceita uma carta por vez.
