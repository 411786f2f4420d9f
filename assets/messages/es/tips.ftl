tip-uncover = Si puedes elegir, haz la jugada que destape una carta, y empieza por donde haya más ocultas.
tip-king-ready = Vacía una pila solo cuando tengas un rey listo para ocuparla. Hasta entonces, el hueco no sirve de nada.
tip-keep-level = Sube enseguida los ases y los doses, pero mantén las bases más o menos parejas: sobre un cinco que ya subió no puedes poner un cuatro.
tip-packets = Al tomar una carta del descarte cambian las que saldrán tras ella en la próxima pasada. Mira el mazo entero una vez y juega primero las del final, para que las anteriores sigan a tu alcance.
tip-same-suit-first = Apila por palo siempre que puedas. Si tienes que mezclar palos, hazlo sobre cartas altas y donde luego puedas separarlos.
tip-empty-pile = Una pila vacía es tu mejor herramienta. Úsala para separar por palos las escaleras mezcladas, y procura que al final vuelva a quedar vacía.
tip-tidy-first = Ordena todo lo que puedas antes de repartir, porque la nueva fila tapará todas las escaleras.
tip-dig-hidden = Ve primero por las cartas boca abajo. Busca la carta que debe moverse para liberar una, y razona hacia atrás hasta despejar su destino.
tip-own-suit-block = Fíjate en las cartas que tapan a otra más baja de su mismo palo. Hay que apartarlas todas para que ese palo pueda subir.
tip-one-place = Cada carta solo puede ir sobre otra concreta, así que puedes seguir una cadena de jugadas hasta el final antes de empezarla.

tip-klondike-1 = Todas las cartas del mazo vuelven a salir, así que déjalas ahí hasta que te sirvan para destapar algo.

tip-klondike-turn-three-1 = Si no tomas nada del descarte, la próxima pasada mostrará las mismas cartas. Como solo hay tres, toma alguna al principio de cada una.
tip-klondike-turn-three-2 = En la última pasada, juega todas las cartas que puedas.

tip-klondike-vegas-1 = La mayoría de los repartos no se pueden ganar del todo. Cuando este parezca perdido, sube todas las cartas que puedas: cada una paga.
tip-klondike-vegas-2 = El mazo solo se ve una vez: toma casi todas las cartas que encajen y repasa toda la mesa antes de robar la siguiente.

tip-klondike-thoughtful-1 = Antes de mover, localiza los ases y los doses y calcula qué hace falta para liberar cada uno.
tip-klondike-thoughtful-2 = Cuidado con la carta que tapa a las dos sobre las que podría ir. Solo puede salir hacia una base, así que su palo tiene prioridad.
tip-klondike-thoughtful-3 = Elige el rey para un hueco según la reina y la jota que necesites ponerle encima.

tip-double-klondike-1 = Ocho reyes se disputan nueve pilas. Da el hueco a un rey que tape cartas ocultas antes que a uno del descarte.
tip-double-klondike-2 = Si dos cartas gemelas pueden hacer la misma jugada, usa la del tablero.

tip-double-klondike-deep-1 = Con 81 cartas boca abajo, ganar es muy raro. Cuenta las que destapas e intenta batir tu récord.
tip-double-klondike-deep-2 = Las cartas del mazo escasean. Baja una solo si te permite destapar otra.
tip-double-klondike-deep-3 = Insiste en una misma pila: hasta que abras un hueco, los reyes solo pueden ir a las bases.

tip-smokey-1 = Apila por palo cuando puedas. Un corazón puede ir sobre un diamante, pero luego no podrán moverse juntos.
tip-smokey-2 = Mezcla palos solo en una pila sin cartas ocultas, o si con ello destapas una.
tip-smokey-3 = Solo hay tres pasadas: elige bien en la primera y aprovéchalo todo en la última.

tip-trigon-1 = Sube las cartas en cuanto puedas. Como se apila por palo, ninguna otra las va a necesitar.
tip-trigon-2 = No cuesta nada jugar una carta del descarte que encaje, porque debe subir antes que la carta a la que tapa.

tip-whitehorse-1 = Cada pila que vacías saca una carta del descarte, aunque no encaje en ningún sitio. Une pilas cuando el descarte muestre una carta que te estorbe.
tip-whitehorse-2 = Un rey que cae en un hueco se queda ahí hasta que sube, así que apila sobre él y mantén las demás pilas en movimiento.

tip-spider-1 = Un rey solo puede ir a una pila vacía, y sobre un as no va nada. Piénsalo bien antes de gastar un hueco en el primero o de tapar una escalera con el segundo.

tip-spider-2-suits-1 = Reserva una o dos pilas para las escaleras mezcladas, y así las demás quedarán limpias.

tip-spider-1-suit-1 = Mueve primero las cartas altas: un ocho sobre un nueve y luego el siete sobre el ocho destapan dos cartas.
tip-spider-1-suit-2 = Vacía pronto una pila corta y usa el hueco para destapar cartas en otras.

tip-spiderette-1 = Las pilas cortas de la izquierda son el camino más rápido a un hueco.
tip-spiderette-2 = El último reparto es de solo tres cartas, en las tres primeras pilas. Mantén lejos de ellas tus mejores escaleras.

tip-simple-simon-1 = Todo está a la vista: planea cómo vaciar dos pilas antes de tocar una carta. Empieza por las cortas de la derecha.
tip-simple-simon-2 = Completa un palo cuanto antes: trece cartas menos dejan sitio para las demás.

tip-scorpion-1 = Sobre un as no va nada, así que una pila que termina en uno queda bloqueada hasta que el as sale de ahí.
tip-scorpion-2 = Una carta no puede moverse a su propia pila. Antes de mover un grupo, comprueba que no vaya a caer sobre una carta que necesita.
tip-scorpion-3 = Guarda las tres cartas del mazo hasta que no se pueda mover nada más.

tip-freecell-1 = Antes de mover, localiza los ases y los doses y planea cómo liberarlos.
tip-freecell-2 = Pon una carta en una celda solo si ves cómo saldrá de ella. Cada celda ocupada acorta la escalera que puedes mover.
tip-freecell-3 = Una pila vacía vale más que una celda: duplica las cartas que puedes mover a la vez.

tip-bakers-game-1 = Una carta en una celda tiene pocas salidas, así que úsalas aún menos que en Carta Blanca.
tip-bakers-game-2 = Vacía pronto una pila y empiézala con una carta alta a la que puedan seguir otras.

tip-eight-off-1 = Ocho celdas son menos de lo que parece. Procura tener tres o cuatro vacías.
tip-eight-off-2 = Libera primero las cartas más bajas de cada palo: una carta que sube nunca vuelve a hacer falta.

tip-seahaven-towers-1 = Empiezas con solo dos celdas vacías. Elige series de jugadas que dejen vacías tantas como había.
tip-seahaven-towers-2 = Evita apilar una escalera larga sobre una carta baja: para quitarla quizá necesites más celdas de las que tienes.

tip-penguin-1 = Desentierra pronto el pico, porque su palo no puede empezar sin él.
tip-penguin-2 = Las escaleras se mueven enteras sin usar celdas, así que fórmalas siempre que no entierres nada necesario.
tip-penguin-3 = Fíjate en qué valor puede ocupar un hueco, y ten uno listo antes de vaciar una pila.

tip-pyramid-1 = Retira los reyes en cuanto queden libres.
tip-pyramid-2 = Prefiere las parejas con las dos cartas en la pirámide, y elige la carta que más libere.
tip-pyramid-3 = Busca las cartas que tengan encima o debajo casi todas sus posibles parejas, y resérvales una de las restantes.

tip-monte-carlo-1 = Al retirar una pareja retroceden todas las cartas posteriores. Calcula dónde quedarán antes de cerrar los huecos.
tip-monte-carlo-2 = Las cartas que distan una, cuatro, cinco o seis casillas en orden de lectura suelen tocarse. Retira parejas que dejen otras a esas distancias.
tip-monte-carlo-3 = No tienes por qué retirar todas las parejas. Hacia el final, una que hayas guardado puede ser la única forma de mover la cuadrícula.

tip-tripeaks-1 = Busca la cadena más larga antes de jugar su primera carta.
tip-tripeaks-2 = Entre dos cartas del mismo valor, elige la que más destape.
tip-tripeaks-3 = Avanza en los tres picos a la vez: cuantas más cartas libres, más largas serán tus cadenas.

tip-golf-1 = A los reyes solo se llega desde las reinas, y a los ases, desde los doses. Cuéntalos y no malgastes reinas ni doses.
tip-golf-2 = Repasa todas las cadenas posibles antes de elegir. Una cadena puede ir y volver: cinco, seis, cinco, cuatro.
tip-golf-3 = Acorta las pilas por igual, para tener siempre siete cartas entre las que elegir.

tip-black-hole-1 = Todas las cartas están a la vista: localiza las más enterradas y planea cuándo pasarás por sus valores.
tip-black-hole-2 = No agotes pronto un valor. Sin seises, no hay paso entre los cincos y los sietes por ese lado.
tip-black-hole-3 = Recorrer los valores siempre en el mismo sentido vacía las pilas más por igual que ir y venir.

tip-yukon-1 = No temas a las pilas desordenadas: una carta boca arriba puede moverse desde cualquier sitio.
tip-yukon-2 = Sobre un as no va nada, y las cartas no vuelven de las bases. Sube pronto los ases, pero conserva las cartas más altas mientras sirvan de apoyo.

tip-russian-solitaire-1 = Fíjate en la carta que cierra el grupo que mueves. Tapará la pila, y sobre ella solo puede ir una carta de toda la baraja.

tip-australian-patience-1 = Abre huecos pronto, para que los reyes del mazo tengan adónde ir.
tip-australian-patience-2 = Solo hay una pasada. Una carta baja enterrada en el descarte suele costar la partida, así que prepárale un sitio.

tip-forty-thieves-1 = Vacía una pila cuanto antes. Con dos o tres huecos puedes mover escaleras enteras carta por carta.
tip-forty-thieves-2 = No apiles solo porque se pueda: podrías enterrar para siempre una carta baja.
tip-forty-thieves-3 = Al principio deja pasar las cartas altas, pero lucha por que las bajas no queden en el descarte. Al final tendrás que recorrerlo hacia atrás.

tip-forty-and-eight-1 = Este juego se gana con huecos. Abre uno pronto y ocúpalo solo con una carta que puedas volver a mover.
tip-forty-and-eight-2 = Si pueden subir dos cartas gemelas, elige la que más despeje.
tip-forty-and-eight-3 = Usa la primera pasada para reunir cartas bajas y abrir huecos. Casi todas las altas pueden esperar a la segunda.

tip-canfield-1 = Juega de la reserva siempre que puedas. Sus cartas salen de una en una, mientras que el mazo vuelve a pasar.
tip-canfield-2 = Cada pila que vacías recibe una carta de la reserva, así que une pilas a la menor ocasión.
tip-canfield-3 = Recuerda qué valor va al final: el inmediatamente inferior al inicial.

tip-montana-1 = Un hueco tras un rey no sirve. Antes de mover una carta, mira cuál tiene a su izquierda.
tip-montana-2 = Sigue cada hueco varias jugadas por delante, para abrir la casilla donde una fila necesita su próxima carta.
tip-montana-3 = A un nuevo reparto solo sobreviven las cartas ordenadas desde el principio de la fila, así que coloca antes los cuatro doses.

tip-aces-up-1 = Retira todas las cartas que puedas antes de ocupar un hueco.
tip-aces-up-2 = Un as nunca se retira, así que bloquea todo lo que tiene debajo. Lleva los ases a los huecos cuando puedas.
tip-aces-up-3 = Si no, ocupa el hueco con una carta que, al salir, permita retirar otra.

tip-clock-1 = La habilidad no cambia el resultado: en promedio, sale uno de cada trece repartos.
tip-clock-2 = Solo se puede ganar si al menos una de las doce horas tiene un rey en el fondo.

tip-accordion-1 = Reparte bastantes cartas antes de plegar. Cuantas más veas, mejor podrás planear.
tip-accordion-2 = Elige un valor cuyas cuatro cartas estén cerca del final de la hilera, y no las tapes. Podrán barrer el resto y luego juntarse.
tip-accordion-3 = Si una pila tiene dos jugadas, mira qué coincidencias crearía cada una al cerrarse la hilera.

tip-calculation-1 = Los reyes van al final en todas las bases. Resérvales una pila mientras puedas.
tip-calculation-2 = Pon las cartas en las pilas en orden inverso al que pedirá una base.
tip-calculation-3 = No hay por qué subir una carta solo porque encaje. Quizá otra base necesite más ese valor.

tip-bakers-dozen-1 = Una pila vaciada se pierde para siempre, así que deja su última carta mientras sirva de apoyo a otra.
tip-bakers-dozen-2 = Las pilas que ya están en orden descendente son el lugar más seguro para apilar.

tip-beleaguered-castle-1 = Pon todo tu empeño en vaciar una pila. Pocas partidas se ganan sin un hueco.
tip-beleaguered-castle-2 = Mantén las bases parejas, porque las cartas bajas sirven de apoyo a otras más bajas aún.
tip-beleaguered-castle-3 = Ocupa el hueco con una carta alta y forma sobre ella una escalera larga.

tip-la-belle-lucie-1 = Si apilas sobre una carta, ya no podrá moverse hasta que suba la de encima. Saca antes todo lo que necesites de debajo.
tip-la-belle-lucie-2 = Apilar sobre un rey, o sobre la última carta de una pila, cuesta poco.
tip-la-belle-lucie-3 = Sube todas las cartas que puedas antes de volver a repartir. Al barajar se deshace todo lo demás.

tip-cruel-1 = Al volver a repartir no se baraja: puedes calcular qué cartas quedarán encima.
tip-cruel-2 = Las pilas a la izquierda de tu primer cambio quedan como están. Juega primero a la derecha y resérvate las jugadas de la izquierda.
tip-cruel-3 = Vuelve a repartir tras una o dos jugadas, en vez de hacer todas las que veas.

tip-crescent-1 = Cuando las dos bases de un palo se encuentran, puedes pasar cartas de una a otra hasta llegar al valor que necesites.
tip-crescent-2 = Un nuevo reparto lleva arriba cada carta del fondo y tapa la actual. Usa antes las cartas superiores.
tip-crescent-3 = Conserva las pilas cortas para apilar en ellas: una pila vacía no se vuelve a ocupar.

tip-easthaven-1 = Sube las cartas bajas antes de repartir, para que no queden bajo la nueva fila.

tip-gypsy-1 = Vacía pronto una pila. Admite cualquier carta o escalera, y así podrás quitar lo que cada reparto deje sobre tus escaleras.
tip-gypsy-2 = Las cartas pueden volver de las bases: toma una prestada si sirve para unir dos escaleras.
