accordion-rule = Uma carta ou pilha pode ir sobre a que vem logo antes na fila, ou sobre a que está três lugares antes, se as cartas do topo tiverem o mesmo naipe ou valor.
accordion-whole-piles = A pilha sempre se move inteira, e só a carta do topo conta. Depois, a fila se fecha.
accordion-gist = junte uma fila de cartas em uma só pilha, por naipe ou valor

goal-one-pile = Junte o baralho inteiro em uma única pilha.
goal-one-pile-trait = vence-se com uma só pilha
score-one-pile = cada junção

refusal-accordion-reach = Uma pilha recua um ou três lugares na fila.
refusal-accordion-match = As duas cartas do topo devem ter o mesmo naipe ou valor.
