goal-kings-left = Lleva todas las cartas, menos los reyes, a { goal-foundations }.
goal-kings-left-trait = se gana al quedar solo los reyes
score-kings-left = cada carta que subas a una base
stock-to-king-piles-trait = el mazo reparte sobre el último rey
king-piles-set-up = El tablero, la zona principal de juego, tiene sitio para { count-piles }. Un rey empieza la primera.
king-piles-dealing = Cuando quieras, reparte una carta del mazo. Va boca arriba a la pila más reciente, salvo que sea un rey, que empieza la siguiente.
king-piles-rule = La carta superior de cualquier pila puede ir a una base, o sobre un rey sin nada encima. Los reyes nunca se mueven, y no se apila de ningún otro modo.
king-piles-foundations = Una base solo se puede usar cuando ha empezado la pila que tiene debajo.
king-piles-gist = reparte sobre un rey tras otro y sube lo que puedas
king-piles-trait = un rey despejado admite cualquier carta

deal-needs-king = La pila { $pile } debe recibir un rey.

refusal-king-stays = En este juego, los reyes nunca se mueven.
refusal-bare-king-only = Una carta solo puede ir sobre un rey sin nada encima.
refusal-pile-not-begun = Esa base se abre cuando un rey empieza la pila de debajo.
