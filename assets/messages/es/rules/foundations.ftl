foundations-start-empty =
    { $foundations ->
        [1] La base, adonde se suben las cartas, empieza vacía.
       *[other] Las { count-foundations }, adonde se suben las cartas, empiezan vacías.
    }
foundations-start-with =
    { $foundations ->
        [1] La base empieza con { $starters }.
       *[other] Las { count-foundations } empiezan con { $starters }.
    }
foundations-some-start-with =
    { CAPITALISE(SPELL($started)) } de las { count-foundations } { $started ->
        [one] empieza
       *[other] empiezan
    } con { $starters }.
foundations-beak = El pico fija el valor inicial, con el que deben empezar las { count-foundations }. Las otras { count-cards } de ese valor suben de inmediato.
foundations-dealt-base =
    { $started ->
        [1] Esa carta fija el valor inicial, con el que deben empezar también las demás.
       *[other] Todas son del mismo valor, que es el valor inicial.
    }

starter-card = { FORM($card, article: "definite") }
starter-rank =
    { $count ->
        [1] { FORM($rank, article: "indefinite") }
       *[other] { SPELL($count) } { FORM($rank, form: "plural") }
    }
starter-ranks = { FORM($rank, form: "plural") }
starter-random =
    { $count ->
        [1] una carta al azar
       *[other] { SPELL($count) } cartas al azar
    }
starter-randoms = cartas al azar
starter-per-suit = { $starters }, una de cada palo

course-from-base = { $order }, desde el valor inicial
course-from-rank = { $order }, desde { FORM($rank, article: "indefinite") }
course-from-card = { $order }, desde { FORM($card, article: "definite") }
course-listed = { $order } ({ LIST($ranks, type: "unit", style: "short") })
course-rank-to-rank = { $order }, { FORM($first, article: "de") } { FORM($last, article: "a") }
course-card-to-rank = { $order }, { FORM($first, article: "de") } { FORM($last, article: "a") }
course-repeated = { $course }, { count-times } seguidas
course-for-each-suit = { $course }, una por palo

foundations-build =
    { $place ->
        [first] Construye { count-foundations } { $course }.
        [second]
            { $foundations ->
                [1] Construye la otra { $course }.
               *[other] Construye las otras { SPELL($foundations) } { $course }.
            }
        [next]
            { $foundations ->
                [1] Construye la siguiente { $course }.
               *[other] Construye las { SPELL($foundations) } siguientes { $course }.
            }
        [last]
            { $foundations ->
                [1] Construye la última { $course }.
               *[other] Construye las { SPELL($foundations) } últimas { $course }.
            }
       *[only] Construye { the-foundations } { $course }.
    }
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] La base solo admite
                [first] La primera base solo admite
                [next] La siguiente solo admite
               *[other] La última solo admite
            }
       *[other]
            { $place ->
                [only] Las bases solo admiten
                [first] Las { SPELL($foundations) } primeras bases solo admiten
                [next] Las { SPELL($foundations) } siguientes solo admiten
               *[other] Las { SPELL($foundations) } últimas solo admiten
            }
    } { FORM($rank, form: "plural") }{ $isOneEach ->
        [true] , una carta por base.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] Se completa con { count-cards }.
       *[false] Cada una se completa con { count-cards }.
    }
foundations-meet = Las dos bases de un palo se reparten sus cartas, y pueden encontrarse en cualquier valor.
foundations-clock-face = Las bases forman la esfera de un reloj. Construye cada una { $order } hasta que su carta superior marque su hora: el as es la una; la jota, las once, y la reina, las doce. El as va sobre el rey.
foundations-choose-any = La primera carta que subas a una base puede ser cualquiera.
foundations-choose-from =
    { $source ->
        [reserve] Tu primera jugada debe ser subir a una base la carta de la reserva que elijas.
       *[tableau] Tu primera jugada debe ser subir a una base la carta del tablero que elijas.
    }
prompt-choose-base =
    { $source ->
        [reserve] Sube una carta de la reserva: todas las bases empezarán con su valor.
        [tableau] Sube una carta del tablero: todas las bases empezarán con su valor.
       *[any] La primera carta que subas fija el valor con el que empiezan todas las bases.
    }
foundations-chosen-base = Esa carta fija el valor inicial, con el que deben empezar todas las bases.
foundations-chosen-then-dealt = Después, cada pila vacía recibe una carta del mazo.

foundations-any =
    { $foundations ->
        [1] la base
       *[other] cualquier base
    }
foundations-either-way =
    Juega una carta a { foundations-any } si su valor es el anterior o el siguiente al de la carta superior{ $suits ->
        [any] , sin importar el palo
        [color] { " " }y es del mismo color
       *[other] , { $order }
    }: { $example }.
foundations-any-starts = Una base vacía puede empezar con cualquier carta.
foundations-dead-kings = Sobre un rey no se puede jugar nada, ni siquiera una reina: solo puede taparlo una carta del mazo.

take-back-never = La carta que sube a una base se queda en ella.
take-back-rule =
    La carta superior de una base puede { $reachesPlay ->
        [true] volver a jugarse donde encaje
       *[false] pasar a otra en la que encaje
    }{ $when ->
        [above-starter] , salvo que sea la primera.
        [above-dealt] , salvo que se haya repartido ahí.
        [once-stock-is-empty] , pero solo cuando se acabe el mazo.
       *[always] .
    }
take-back-between = Cuando una base ascendente y otra descendente se encuentran, las cartas pueden pasar de una a otra.

take-back-never-trait = las cartas no salen de las bases
take-back-always-trait = las cartas pueden salir de las bases
take-back-above-starter-trait = de una base puede salir toda carta menos la primera
take-back-above-dealt-trait = de una base puede salir toda carta menos la repartida
take-back-once-stock-is-empty-trait = las cartas pueden salir de las bases al acabarse el mazo

foundations-gist = completa { count-foundations } sin apilar
foundations-steps-gist = cuenta de 1 en 1, de 2 en 2, de 3 en 3 y de 4 en 4
foundations-either-way-gist =
    { $clears ->
        [peaks] encadena valores contiguos y despeja tres picos
        [pyramid] encadena valores contiguos y despeja la pirámide
        [pyramids] encadena valores contiguos y despeja las pirámides
       *[none] encadena valores contiguos
    }
foundations-dead-kings-detail = el rey bloquea
foundations-wrap-detail = rey y as enlazan
foundations-two-way-detail = bases en dos sentidos

foundations-none-trait = sin bases
foundations-trait = bases { $kinds }
foundations-counted-trait = { count-foundations } { $kinds }
foundations-mixed-trait = { count-foundations }: unas { $kinds }
foundations-others-trait = { $first }, otras { $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = solo para { FORM($rank, form: "plural") }
foundations-kind-from =
    { $base ->
        [dealt] { $order }, desde un valor repartido
        [chosen] { $order }, desde el valor que elijas
        [tableau] { $order }, desde la carta del tablero que elijas
        [reserve] { $order }, desde la carta de la reserva que elijas
        [each] { $order }, desde una carta al azar
       *[any] { $order }, desde cualquier carta
    }
foundations-own-starters-trait = { count-foundations }, cada una con su propia carta inicial
foundations-start-empty-trait = las bases empiezan vacías
foundations-some-started-trait =
    { $foundations ->
        [one] una base ya empezada
       *[other] { count-foundations } ya empezadas
    }
foundations-all-started-trait = { the-ranks } empiezan en las bases
foundations-dead-kings-trait = sobre un rey no va nada
foundations-live-kings-trait = la reina va sobre el rey

refusal-stays-home = En este juego, las cartas no vuelven de las bases.
refusal-starter-stays = La primera carta de una base se queda en ella.
refusal-dealt-card-stays = La carta que se repartió a esta base se queda en ella.
refusal-stays-until-stock-is-empty = Las cartas solo pueden salir de las bases cuando se acabe el mazo.
refusal-base-card-first =
    Sube primero una carta { $source ->
        [reserve] de la reserva
       *[tableau] del tablero
    }: todas las bases empezarán con su valor.
refusal-foundation-full = Esa base está completa.
refusal-foundation-misfit = Esta base solo puede empezar con { $wanted }.
refusal-suit-has-its-piles = Ninguna más de estas bases puede ser de { $suit }.
refusal-dead-king = Sobre un rey no se puede jugar nada.
