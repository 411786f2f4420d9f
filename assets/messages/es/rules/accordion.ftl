accordion-rule = Una carta o una pila puede ponerse sobre la anterior de la hilera, o sobre la que está tres lugares antes, si sus cartas superiores coinciden en palo o en valor.
accordion-whole-piles = Una pila siempre se mueve entera, y solo cuenta su carta superior. Después, la hilera se cierra.

accordion-gist = pliega una hilera en una sola pila, por palo o por valor

goal-one-pile = Pliega toda la baraja en una sola pila.
goal-one-pile-trait = se gana al quedar una sola pila
score-one-pile = cada pliegue

refusal-accordion-reach = Una pila retrocede uno o tres lugares en la hilera.
refusal-accordion-match = Las dos cartas superiores deben coincidir en palo o en valor.
