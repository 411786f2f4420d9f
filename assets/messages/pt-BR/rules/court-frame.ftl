goal-court-frame = Ponha todos os reis, damas e valetes na borda da grade e retire as demais cartas.
goal-court-frame-trait = vence-se deixando só as figuras
score-court-frame = cada carta retirada e cada figura colocada
court-frame-grid = uma grade vazia de quatro fileiras e quatro colunas
court-frame-rule = Cada carta comprada vai para um lugar vazio e nunca muda de lugar. O rei pede um canto; a dama, um dos lugares do meio da fileira de cima ou de baixo; o valete, um dos lugares do meio da coluna esquerda ou direita. As outras cartas vão em qualquer lugar.
court-frame-lost = Se uma figura encontrar todos os seus lugares ocupados, a partida está perdida.
court-frame-discards = Retire um dez sozinho, ou duas cartas que somem 10. O ás vale 1. As figuras nunca saem.
court-frame-gist = emoldure a grade com as figuras e retire o resto somando dez
hint-places-court = Põe { FORM($card, article: "definite") } no seu lugar
hint-leaves-room = Põe { FORM($card, article: "definite") } onde deixa mais lugar para as figuras
refusal-court-place =
    { $court ->
        [king] O rei deve ir em um canto.
        [queen] A dama deve ir no meio da fileira de cima ou de baixo.
       *[jack] O valete deve ir no meio da coluna esquerda ou direita.
    }
