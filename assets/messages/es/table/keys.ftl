table-key-across = Ir de pila en pila
table-key-along = Recorrer una columna para elegir una escalera, o cambiar de fila
table-key-play = Jugar la carta a su mejor sitio
table-key-pick-up = Levantar la carta con las de encima, o soltarlas
table-key-put-back = Devolverlas a su sitio
table-key-draw = Robar del mazo o volver a repartir
table-key-waste = Ir al descarte
table-key-column = Ir a una de las diez primeras columnas
table-key-movable = Ir a la siguiente carta jugable, o a su siguiente destino
table-key-ends = Ir a la primera o a la última pila

table-cap-space = Espacio
table-cap-escape = Esc
table-cap-home = Inicio
table-cap-end = Fin
