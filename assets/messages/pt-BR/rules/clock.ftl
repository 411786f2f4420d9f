clock-set-up = Doze pilhas de quatro cartas fechadas ficam nas horas de um relógio, e mais uma no centro. A carta do topo da pilha central é aberta.
clock-rule = Ponha a carta virada, aberta, sob a pilha do valor dela: os ases à uma hora, os dois às duas, e assim por diante, até os valetes às onze e as damas às doze. Os reis vão no centro.
clock-next-card = Depois, vire a carta do topo dessa pilha e coloque-a da mesma forma.
clock-last-king = O quarto rei não deixa carta para virar, então você só vence se ele sair por último. Não há escolhas: a distribuição decide a partida.
clock-gist = ponha cada carta na sua hora antes que saia o quarto rei

goal-clock = Leve cada carta à sua hora antes que o quarto rei encerre a partida.
goal-clock-trait = vence-se com cada carta na sua hora
score-clock = cada carta colocada
shape-clock = um mostrador de relógio de doze pilhas, com mais uma no centro
faces-one-up = só uma carta aberta

refusal-clock-card = Só a carta recém-virada pode ser movida.
refusal-clock-hour = A carta vai para a pilha do seu valor: o ás à uma, a dama às doze.
