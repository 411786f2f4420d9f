set-sum = dos cartas que sumen { $sum }
set-alike = { count-cards } del mismo valor
set-run = { count-cards } de valores consecutivos
set-of-rank = { SPELL($cards) } { FORM($rank, form: "plural") }
set-of-ranks = { $ranks }
set-one = { FORM($rank, article: "indefinite") }
set-every =
    { $article ->
        [definite] { the-ranks }
       *[none] { FORM($rank, form: "plural") }
    }
set-with-suits =
    { $suits ->
        [same] { $cards } del mismo palo
       *[different] { $cards } de distinto palo
    }

sets-or = { $first }, o bien { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Retira todas las cartas.
sets-goal-tableau = Vacía el tablero. No importa que queden cartas en otra parte.
sets-rule = Las cartas libres se retiran en grupos: { $sets }.
sets-values = El as vale 1, y las jotas, las reinas y los reyes nunca se suman.
sets-runs-wrap = El palo no importa, y el as va tanto después del rey como antes del dos.
sets-stranded = { CAPITALISE(FORM($ranks, article: "definite")) } nunca se retiran.
sets-dig =
    { $hasRuns ->
        [true] La carta superior de cada pila está libre. Las cartas de un grupo se levantan una tras otra, así que también sirve la que deje libre otra anterior del grupo. Las dos primeras que levantes deben ser de valores contiguos.
       *[false] La carta superior de cada pila está libre. Las cartas de un grupo se levantan una tras otra, así que también sirve la que deje libre otra anterior del grupo.
    }
sets-gist =
    { $hasMore ->
        [true] retira { $set }, y otros grupos
       *[false] retira { $set }
    }
sets-trait = retira { $sets }

dealing-jacks-parted = Si una pila del tablero recibe exactamente tres jotas, la del medio se intercambia con la primera carta de la reserva, desde arriba, que no sea una jota.
dealing-jacks-parted-trait = tres jotas en una pila se separan

founders-goal = Sube a las bases o retira todas las cartas.
founders-score = cada carta que subas a una base o retires
founders-set-up = Hay cuatro bases, una por palo. Empiezan vacías.
founders-rule = Para empezar una base, elige { $set } cuando ambas cartas estén libres. Suben juntas, con { FORM($top, article: "definite") } encima, y luego la base se construye en orden descendente y sin cambiar de palo hasta el dos.
founders-gist = abre cada base con { $set }

leftward-rule = Una carta superior puede pasar a la primera pila por la izquierda que muestre su mismo valor, si esa pila queda a su izquierda. Cuando todas las cartas superiores son del mismo valor, ninguna puede moverse así.
leftward-spaces = Una pila vacía solo se ocupa al repartir.
leftward-gist = reparte una y otra vez hasta ver juntas cuatro cartas iguales

refusal-no-sets = En este juego no se retiran tres o cuatro cartas a la vez.
refusal-not-a-set = Retira { $sets }.
refusal-run-begins-apart = Las dos primeras cartas que levantes deben ser de valores contiguos.
refusal-not-founded = Una base se empieza con { $set }, a la vez.
refusal-not-next-down = Una base se construye en orden descendente y sin cambiar de palo.
refusal-not-leftmost = Una carta se mueve a la izquierda, a la primera pila que muestre su valor.
refusal-tops-are-alike = Todas las cartas superiores son del mismo valor: ninguna puede ir a la izquierda.
