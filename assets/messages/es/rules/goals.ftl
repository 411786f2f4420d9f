goal-foundations =
    { $foundations ->
        [1] la base
       *[other] las { count-foundations }
    }
goal-all-home = Lleva todas las cartas a { goal-foundations }.
goal-all-home-from-aces = Lleva todas las cartas a { goal-foundations }, del as al rey y { $suits }.
goal-clear-tableau = Vacía el tablero jugando sus cartas a { the-foundations }. No importa que queden cartas en otra parte.
goal-clear-stock = Agota el mazo: ganas en cuanto se reparte su última carta.
goal-runs = Ordena todas las cartas en { count-piles } del tablero, del rey al as y { $suits }.
goal-clear-waste = Encuentra sitio para todas las cartas: ganas cuando el mazo y el descarte quedan vacíos.
goal-suits-and-home = Lleva todas las cartas de { $suit } a la base, y ordena cada uno de los otros palos en una pila del tablero, del rey al as.
goal-fill-homes = Sube { count-cards } a { the-foundations }. Las demás no importan.
goal-fill-homes-kings = Ninguna base admite reyes, así que el que cae en el tablero se queda ahí para siempre.
goal-ranks = Ordena las cartas en trece pilas, cada una con las cuatro de un mismo valor.
goal-ranks-finished = Una pila con las cuatro cartas de un valor está terminada y ya no se puede deshacer.

goal-all-home-trait = hay que despejar todas las cartas
goal-clear-tableau-trait = basta con vaciar el tablero
goal-clear-stock-trait = se gana al agotar el mazo
goal-runs-trait = las escaleras completas se quedan en el tablero
goal-clear-waste-trait = se gana al colocar todas las cartas robadas
goal-suits-trait = los palos completos se quedan en el tablero
goal-fill-homes-trait = algunas cartas nunca suben
goal-ranks-trait = se gana al agrupar los valores

score-earned =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
score-rule = Sumas { score-earned } por { $deed }.
score-rule-with-turns = Sumas { score-earned } por { $deed }, y { $perTurn } por cada carta del tablero que destapes.
score-win-bonus = Ganar suma { $bonus }, menos 1 por cada jugada empleada.
score-all-home = cada carta que subas a una base
score-clear-tableau = cada carta que saques del tablero
score-clear-stock = cada carta que salga del mazo
score-runs = cada carta que ordenes sobre un rey situado en el fondo de una pila
score-clear-waste = cada carta que juegues del descarte
score-fill-homes = { score-all-home }
score-suits = cada carta que ordenes, por palo, sobre un rey situado en el fondo de una pila
score-suits-and-home = cada carta que subas a la base u ordenes sobre su rey
score-ranks = cada carta de una pila terminada

refusal-finished-pile = Esa pila está terminada.
