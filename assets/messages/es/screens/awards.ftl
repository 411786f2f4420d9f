awards-title = Logros
awards-earned = { $done } de { $goal } conseguidos
awards-hidden = La colección está oculta
awards-hidden-help = Tus victorias siguen contando para ella.
awards-show = Mostrar la colección
awards-terms = Los logros premian tus propias victorias: no cuentan las que usan ayuda que ve todas las cartas, ni más de { SPELL($hints) } pistas. Ganar con reglas de la casa solo cuenta para los logros de Victorias y para Toque ligero.
awards-group =
    { $group ->
       *[wins] Victorias
        [variety] Variedad
        [classics] Los clásicos
        [skill] Destreza y azar
        [daily] Retos diarios
    }
awards-new =
    { COUNT($names) ->
        [one] Nuevo logro: <b>{ $names }</b>
       *[other] Nuevos logros: <b>{ $names }</b>
    }
award-earned-on = Conseguido el { $date }
award-not-yet = Aún no
award-progress = { $done } de { $goal }

award-name =
    { $award ->
       *[first-win] Primera victoria
        [full-deck] Baraja completa
        [house-of-cards] Castillo de naipes
        [hat-trick] Triplete
        [hot-streak] En racha
        [second-wind] Segundo aliento
        [handful] Un puñado
        [explorer] Explorador
        [globetrotter] Trotamundos
        [day-tripper] Excursionista
        [full-house] Casa llena
        [family-tree] Árbol genealógico
        [prospector] Buscador de oro
        [locksmith] Cerrajero
        [mountaineer] Alpinista
        [pharaoh] Faraón
        [eight-legs] Ocho patas
        [open-sesame] Ábrete, sésamo
        [light-touch] Toque ligero
        [flawless] Impecable
        [lightning] Relámpago
        [short-cut] Atajo
        [deep-water] Aguas profundas
        [long-odds] Contra pronóstico
        [daybreak] Amanecer
        [seven-days] Siete días
        [moonlighter] Luna llena
        [triple-crown] Triple corona
        [regular] Habitual
        [golden-month] Mes de oro
    }

award-task =
    { $award ->
       *[first-win] Gana una partida.
        [full-deck] Gana { $goal } veces.
        [house-of-cards] Gana { $goal } veces.
        [hat-trick] Gana { $goal } veces seguidas.
        [hot-streak] Gana { $goal } veces seguidas.
        [second-wind] Gana un reparto que habías abandonado.
        [handful] Gana { $goal } juegos distintos.
        [explorer] Gana { $goal } juegos distintos.
        [globetrotter] Gana { $goal } juegos distintos.
        [day-tripper] Completa una ruta de la galería.
        [full-house] Gana { $goal } juegos de una familia.
        [family-tree] Gana juegos de { $goal } familias.
        [prospector] Gana { $goal } repartos de Klondike (3 cartas).
        [locksmith] Gana { $goal } repartos de Carta Blanca.
        [mountaineer] Gana { $goal } repartos de TriPeaks.
        [pharaoh] Gana { $goal } repartos de Pirámide.
        [eight-legs] Gana Spider con los cuatro palos.
        [open-sesame] Gana Cuarenta Ladrones.
        [light-touch] Gana sin pistas y sin deshacer.
        [flawless] Gana { $goal } juegos distintos sin pistas y sin deshacer.
        [lightning] Gana Klondike en menos de 3 minutos.
        [short-cut] Gana Carta Blanca en 90 jugadas o menos.
        [deep-water] Gana un juego de 3 barajas o más.
        [long-odds] Gana un juego con menos de un cuarto de repartos ganables.
        [daybreak] Gana un reto diario.
        [seven-days] Mantén una racha de { $goal } días.
        [moonlighter] Mantén una racha de { $goal } días.
        [triple-crown] Gana los { $goal } retos de un día.
        [regular] Gana { $goal } retos diarios.
        [golden-month] Consigue la insignia de oro de un mes.
    }
