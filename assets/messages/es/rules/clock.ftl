clock-set-up = Doce pilas de cuatro cartas boca abajo ocupan las horas de un reloj, y hay otra más en el centro. Se destapa la carta superior de la pila central.
clock-rule = Pon la carta destapada, boca arriba, bajo la pila de su valor: los ases en la una, los doses en las dos, y así hasta las jotas en las once y las reinas en las doce. Los reyes van al centro.
clock-next-card = Luego destapa la carta superior de esa pila y colócala del mismo modo.
clock-last-king = Tras el cuarto rey no queda carta que destapar, así que solo ganas si sale el último. No hay nada que elegir: el reparto decide la partida.

clock-gist = pon cada carta en su hora antes de que salga el cuarto rey

goal-clock = Lleva cada carta a su hora antes de que el cuarto rey ponga fin a la partida.
goal-clock-trait = se gana con cada carta en su hora
score-clock = cada carta colocada
shape-clock = un reloj de doce pilas, con otra más en el centro
faces-one-up = una sola carta boca arriba

refusal-clock-card = Solo se puede mover la carta recién destapada.
refusal-clock-hour = Cada carta va a la pila de su valor: el as a la una, la reina a las doce.
