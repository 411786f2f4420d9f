kings-first-rule = Una pila vacía solo admite un rey, suelto o encabezando una escalera. Pero mientras todos los reyes estén en el fondo de alguna pila, admite cualquier carta o escalera.
kings-first-detail = huecos primero para reyes
kings-first-trait = un hueco admite cualquier carta cuando los reyes ya tienen el suyo
refusal-kings-first = Un hueco solo admite un rey, hasta que todos estén en el fondo de alguna pila.

ends-at-base-rule = Sobre una carta del valor inicial no va nada, y ninguna escalera sigue más allá de ella.
ends-at-base-trait = sobre el valor inicial no va nada
ends-nowhere-trait = las escaleras no se detienen en un valor inicial
refusal-nothing-on-base = Sobre una carta del valor inicial no puede ir nada.
refusal-run-past-base = Una escalera no puede seguir más allá del valor inicial.
