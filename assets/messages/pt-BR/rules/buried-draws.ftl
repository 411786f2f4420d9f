buried-draws-rule = { CAPITALISE($often) } por partida, a qualquer momento, você pode puxar uma carta enterrada e jogá-la na hora, em uma fundação ou em outra pilha. As cartas ao redor mantêm a ordem. Para isso, arraste a carta: um clique nunca gasta uma puxada.
buried-draws-often = { count-times }
buried-draws-detail =
    puxe { $count ->
        [1] uma carta enterrada
       *[other] { SPELL($count, gender: "feminine") } cartas enterradas
    }
buried-draws-none-trait = as cartas enterradas não saem do lugar
prompt-buried-draws =
    Você ainda pode puxar { $count ->
        [1] uma carta enterrada
       *[other] { $count } cartas enterradas
    }.
hint-draws-buried = Gasta uma puxada para desenterrar { FORM($card, article: "definite") }
refusal-no-buried-draws = Neste jogo, não é possível puxar uma carta enterrada.
refusal-no-buried-draws-left = Você não pode mais puxar cartas enterradas.
refusal-not-buried = Não há carta enterrada do tabuleiro ali.
refusal-buried-draw-target = Uma carta enterrada deve ir para uma fundação ou para outra pilha.
refusal-buried-draw-misfit = Uma carta enterrada só pode ser puxada para um lugar em que sirva.
