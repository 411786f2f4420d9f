table-is-paused = La partida está en pausa.
table-is-won = La partida ya está ganada.
table-cannot-finish = La partida aún no se puede terminar automáticamente.
table-cannot-undo = No hay nada que deshacer.
table-cannot-redo = No hay nada que rehacer.
table-off-the-solution = La partida no está siguiendo una solución.
deal-number-out-of-range =
    { $hasNegatives ->
        [true] El número de un reparto es un entero del 1 al { $most }, o bien -1 o -2.
       *[false] El número de un reparto es un entero del 1 al { $most }.
    }
save-cursor-past-end = El cursor de deshacer está más allá de la última jugada.
set-aside-game-gone = Esa partida ya no está apartada.

challenge-not-yet = El reto del { $date } no se puede jugar hasta ese día.
challenge-before-first = Los retos diarios empiezan el { $date }.

record-not-found = Esa partida no está en el historial.
record-moves-not-kept = No se guardaron las jugadas de esta partida.
record-moves-misfit = Las jugadas de esta partida no corresponden a su reparto.
record-moves-do-not-win = Las jugadas de esta partida no llevan a la victoria.

code-too-much-text = Es demasiado texto. Pega solo el código del reparto.
code-unknown-game = El juego de ese código está mal escrito o es de una versión más reciente de Baize.
code-not-found = Ahí no hay ningún código de reparto. Un código es así: { $example }.
code-number-out-of-range = El número de ese código no está entre 1 y { $most }.
code-cut-short = Ese código está incompleto: tras el número deben ir dos letras.
code-mistyped = Ese código tiene una errata: sus dos últimas letras no concuerdan con el resto.
code-unknown-house-rules = No existen las reglas de la casa «{ $rules }».
