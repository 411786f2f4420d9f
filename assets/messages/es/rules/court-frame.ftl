goal-court-frame = Coloca todos los reyes, reinas y jotas en el borde de la cuadrícula, y retira las demás cartas.
goal-court-frame-trait = se gana al quedar solo las figuras
score-court-frame = cada carta retirada y cada figura colocada
court-frame-grid = una cuadrícula vacía de cuatro filas y cuatro columnas
court-frame-rule = Cada carta robada va a una casilla vacía, y ya no se mueve a otra. Un rey necesita una esquina; una reina, una casilla central de la fila superior o inferior; y una jota, una casilla central de la columna izquierda o derecha. Las demás van en cualquiera.
court-frame-lost = Si una figura encuentra ocupadas todas sus casillas, la partida está perdida.
court-frame-discards = Retira un diez solo, o dos cartas que sumen 10. El as vale 1. Las figuras nunca se retiran.
court-frame-gist = enmarca la cuadrícula con las figuras y retira el resto sumando 10

hint-places-court = Pone { hint-card } en su sitio
hint-leaves-room = Coloca { hint-card } donde deja más sitio a las figuras

refusal-court-place =
    { $court ->
        [king] Un rey debe ir en una esquina.
        [queen] Una reina debe ir en el centro de la fila superior o inferior.
       *[jack] Una jota debe ir en el centro de la columna izquierda o derecha.
    }
