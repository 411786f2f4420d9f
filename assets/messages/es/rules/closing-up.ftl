closing-up-when =
    { $atOnce ->
        [true] Tras cada jugada,
       *[false] Cada vez que usas el mazo,
    }
closing-up-rule =
    { $closes ->
        [upwards] { closing-up-when } las cartas se deslizan hacia arriba por su columna hasta donde pueden, y otras nuevas rellenan los huecos en orden de lectura. Siguen deslizándose aunque se acabe el mazo.
        [last] { closing-up-when } cartas nuevas rellenan los huecos donde están, en orden de lectura. Cuando se acaba el mazo, las cartas se juntan hacia la esquina superior izquierda.
       *[first] { closing-up-when } las cartas se juntan hacia la esquina superior izquierda, en orden de lectura, y otras nuevas completan la cuadrícula mientras dure el mazo.
    }
closing-up-trait =
    { $closes ->
        [upwards] las cartas se deslizan hacia arriba
        [last] los huecos se rellenan donde están
       *[first] los huecos se cierran al instante
    }
