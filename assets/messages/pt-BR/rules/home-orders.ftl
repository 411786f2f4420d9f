course-written =
    { $suits }, na ordem { LIST($ranks, style: "narrow") }{ $isOpen ->
        [true] , continuando a partir da primeira carta
       *[false] { "" }
    }
course-there-and-back = { $suits }, subindo { FORM($first, article: "de") } até { FORM($last, article: "definite") } e depois, com mais { FORM($last, article: "indefinite") }, descendo até { FORM($first, article: "definite") }
foundations-order-ends =
    { $repeats ->
        [true] A ordem recomeça até a pilha ter { count-cards }.
       *[false] Uma pilha completa tem { count-cards }.
    }
foundations-order-repeats-freely = A ordem recomeça enquanto houver cartas.
foundations-order-detail = ordem incomum

foundations-whole =
    { $foundations ->
        [1] A fundação seguinte
       *[other] Cada uma das outras { SPELL($foundations, gender: "feminine") }
    } só aceita uma sequência completa do tabuleiro, em uma única jogada, { $course }.

foundations-reversible = Elas também podem ser todas decrescentes: a primeira carta empilhada em qualquer uma decide por todas.
foundations-reversible-detail = você escolhe o sentido
foundations-kind-reversible = { $suits }, todas crescentes ou todas decrescentes, à sua escolha
prompt-direction = A primeira carta empilhada em uma fundação decide se todas sobem ou descem.
building-keeps-direction = Uma carta sozinha aceita os dois sentidos, mas uma pilha de duas ou mais deve manter o que já tem.
building-keeps-direction-trait = empilha-se { $order }, um só sentido por pilha
refusal-turns-back = A pilha deve manter o sentido que já tem.

foundations-distinct-suits = { CAPITALISE(FORM($rank, form: "plural", article: "definite")) } que as iniciam devem ser de naipes diferentes.
own-suit-rule = Só as cartas de { $suit } vão para a fundação. Qualquer uma delas pode iniciá-la, e depois ela segue em ordem crescente.
own-suit-idle = Essas regras não valem para as cartas de { $suit }: elas só vão para a fundação, e nada se empilha sobre elas.
own-suit-gist = garimpe as cartas de { $suit } e ordene os outros naipes
own-suit-kind = só para { $suit }
place-suit = { CAPITALISE($suit) }
refusal-suit-goes-home = As cartas de { $suit } só vão para a fundação.
refusal-misfit-of-other-suits = Essa carta não serve ali.
