table-key-across = Ir de pilha em pilha
table-key-along = Percorrer a coluna para escolher uma sequência, ou ir à próxima fileira
table-key-play = Jogar a carta no melhor lugar
table-key-pick-up = Pegar a carta com as de cima, ou soltá-las
table-key-put-back = Devolvê-las
table-key-draw = Comprar do monte ou redistribuir
table-key-waste = Ir ao descarte
table-key-column = Ir a uma das dez primeiras colunas
table-key-movable = Ir à próxima carta que pode se mover, ou ao próximo lugar para ela
table-key-ends = Ir à primeira ou à última pilha

table-cap-space = Espaço
table-cap-escape = Esc
table-cap-home = Home
table-cap-end = End
