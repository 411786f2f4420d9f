pairs-by-sum = que sumen { $sum }
pairs-by-rank = del mismo valor
pairs-by-near-rank = de valor igual o contiguo
pairs-by-suit = del mismo palo
pairs-goal = Retira todas las cartas formando parejas.
pairs-goal-tableau = Vacía el tablero retirando parejas. No importa que queden cartas en otra parte.
pairs-rule =
    { $reach ->
        [touching] Retira dos cartas libres { $match } si se tocan por un lado o por una esquina.
        [line] Retira dos cartas { $match } si comparten fila o columna, por lejos que estén.
       *[any] Retira dos cartas libres { $match }.
    }
pairs-ace-value = El as vale 1.
pairs-values = El as vale 1; la jota, 11; la reina, 12, y el rey, 13.
pairs-values-and-single = El as vale 1; la jota, 11; la reina, 12, y el rey, 13, así que { FORM($rank, article: "definite") } se retira sin pareja.

pairs-gist =
    { $reach ->
        [touching] empareja cartas vecinas
        [line] en filas y columnas, empareja cartas
       *[any] empareja cartas
    } { $clears ->
        [peaks] { $match } y despeja tres picos
        [pyramid] { $match } y despeja la pirámide
        [pyramids] { $match } y despeja las pirámides
       *[none] { $match }
    }
pairs-stock-stays-detail = puede sobrar mazo
pairs-trait =
    { $reach ->
        [touching] parejas vecinas { $match }
        [line] parejas { $match } en una fila o columna
       *[any] parejas { $match }
    }

outranked-rule = Retira la carta superior de una pila si otra pila muestra una más alta del mismo palo. El as es la más alta.
outranked-gist = retira las cartas bajas de cada palo y deja los ases
outranked-trait = se retiran las cartas superadas

goal-aces-left = Retira todas las cartas menos los { SPELL($aces) } ases.
goal-aces-left-trait = se gana al quedar solo los ases
score-aces-left = cada carta retirada

goal-few-left = Retira toda la baraja menos { count-cards }.
goal-few-left-trait = pueden quedar algunas cartas
score-few-left = cada carta retirada

refusal-stays-discarded = Las cartas retiradas no pueden volver.
refusal-no-pairs = En este juego no se forman parejas.
refusal-not-a-pair =
    { $by ->
        [sum] Una pareja debe sumar { $sum }.
        [near-rank] Una pareja debe ser de valores iguales o contiguos.
        [suit] Una pareja debe ser del mismo palo.
       *[rank] Una pareja debe ser del mismo valor.
    }
refusal-needs-a-partner =
    { $by ->
        [sum] Las cartas se retiran en parejas que sumen { $sum }.
        [near-rank] Las cartas se retiran en parejas de valores iguales o contiguos.
        [suit] Las cartas se retiran en parejas del mismo palo.
       *[rank] Las cartas se retiran en parejas del mismo valor.
    }
refusal-not-touching = Las dos cartas deben tocarse por un lado o por una esquina.
refusal-not-in-one-line = Las dos cartas deben compartir fila o columna.
refusal-not-outranked = Una carta solo se retira si se ve otra más alta de su palo. El as es la más alta.

only-cover-rule = Una carta también puede emparejarse con la carta libre que tiene encima, si no la tapa ninguna otra.
only-cover-trait = una carta puede emparejarse con la única que la tapa
only-cover-strict-trait = una carta tapada nunca se empareja
