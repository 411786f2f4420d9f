review-title = Análisis
review-impossible = Esta partida no se puede analizar
review-no-moves = Aún no se ha hecho ninguna jugada.
review-not-open = Ese análisis ya no está activo. Ciérralo y vuelve a abrirlo.
review-no-mistake-there = El análisis no marcó ningún error en esa jugada.
review-counts-as-hint = Aún estás jugando este reparto. Si continúas, el análisis cuenta como una pista.
review-judged-by-win = Este objetivo exige casi una victoria, así que las jugadas se juzgan por la probabilidad de ganar la partida entera.

review-won = Ganaste.
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] El análisis no encontró errores, y las cartas ayudaron.
               *[false] El análisis no encontró errores.
            }
        [one] En una jugada arriesgaste más de lo necesario.
       *[other] En { $mistakes } jugadas arriesgaste más de lo necesario.
    }
review-unwinnable-detail = El gráfico muestra tus opciones según las cartas que habías visto.
review-lost-at = La partida se perdió en la jugada { $number }.
review-costliest = La jugada { $number } fue la que más te costó.
review-slips = No hubo errores graves, pero la jugada { $number } fue imprecisa.
review-lost-within = La partida se perdió entre las jugadas { $first } y { $last }.
review-lost-within-detail = El solucionador no pudo determinar cuál de ellas fue.
review-won-until = Antes de la jugada { $number }, la partida aún se podía ganar.
review-won-until-detail = El solucionador no pudo resolver lo que vino después.
review-better-was = Habría sido mejor { FORM($move, form: "deed") }.
review-still-winnable = Donde la dejaste, la partida aún se podía ganar.
review-still-a-chance = Donde la dejaste, aún tenías cerca de un { $percent } % de probabilidad.
review-unlucky = Nada de lo que podías ver la habría salvado.
review-unlucky-detail = Con las cartas que habías visto, ninguna otra jugada era claramente mejor.
review-fair-guess = La jugada { $number } perdió la partida, pero era una apuesta razonable.
review-beyond-judging = El análisis no encontró ningún error claro.
review-beyond-judging-detail = En ningún momento vio opciones suficientes de ganar como para distinguir las jugadas buenas de las malas.
review-undecided-detail = El solucionador no pudo resolver algunas posiciones, así que quizá pasó por alto algún error.
review-pending = Echando un primer vistazo…
review-provisional = Veredicto provisional
review-changed = Un examen más a fondo cambió el primer veredicto.
review-goal-lost-at = El objetivo se escapó en la jugada { $number }.
review-goal-lost-within = El objetivo se escapó entre las jugadas { $first } y { $last }.
review-goal-won-until = Antes de la jugada { $number }, el objetivo aún se podía cumplir.
review-goal-still-winnable = Donde lo dejaste, el objetivo aún se podía cumplir.

review-progress =
    { $total ->
        [one] { $done } de { $total } jugada analizada
       *[other] { $done } de { $total } jugadas analizadas
    }
review-proving = Buscando el momento decisivo…
review-stop = Detener
review-continue = Continuar
review-accuracy = Precisión
review-accuracy-meaning = Cuánta probabilidad de ganar conservaste con tus decisiones. Una partida sin errores tiene el 100 %.
review-chart = Probabilidad de ganar
review-goal-chart = Probabilidad de lograrlo
review-chance-unproven = Un { $percent } %, sin confirmar
review-here = Esta jugada
review-moments = Errores y suerte
review-moment =
    { $kind ->
        [lucky] Jugada { $number }: buena suerte
        [unlucky] Jugada { $number }: mala suerte
        [slip] Jugada { $number }: imprecisión
        [blunder] Jugada { $number }: error grave
       *[mistake] Jugada { $number }: error
    }
review-change =
    { $rises ->
        [true] +{ $points } %
       *[false] −{ $points } %
    }
review-made =
    { $origin ->
        [automatic] Jugada automática
        [hinted] Jugada con pista
        [solver] Jugada del solucionador
        [player] Tu jugada
       *[unknown] Jugada hecha
    }
review-better = Mejor
review-outcome =
    { $wins ->
        [true] Gana
       *[false] Pierde
    }
review-goal-outcome =
    { $wins ->
        [true] Lo logra
       *[false] Falla
    }
review-luck-of-card =
    { $kind ->
        [lucky] Tuviste suerte con { FORM($card, article: "definite") }: tu probabilidad subió del { $from } % al { $to } %.
       *[unlucky] Tuviste mala suerte con { FORM($card, article: "definite") }: tu probabilidad bajó del { $from } % al { $to } %.
    }
review-luck-of-cards =
    { $kind ->
        [lucky] Salieron buenas cartas: tu probabilidad subió del { $from } % al { $to } %.
       *[unlucky] Salieron malas cartas: tu probabilidad bajó del { $from } % al { $to } %.
    }
review-before-move = Antes de la jugada <b>{ $number }</b>
review-try-again = Reintentar
review-try-move = Reintentar la jugada { $number }
review-play-from-here = Jugar desde aquí

practice-leave = Volver al análisis
practice-start-again = Reiniciar
practice-not-recorded = Es una práctica. Aquí nada se guarda ni cuenta.
practice-stage =
    { $stage ->
        [looking] Busca una jugada mejor que la marcada con una cruz.
        [judging] Evaluando tu jugada…
        [found] Sí, esa jugada conserva tus opciones. Sigue si quieres.
        [missed] Con esa jugada también pierdes opciones.
        [same] Esa es la jugada que hiciste en la partida.
        [unsure] El solucionador no sabe si esa jugada es mejor.
        [won] Esta vez ganaste.
       *[playing] Juegas desde la jugada { $number }.
    }

accuracy-whole =
    { $games ->
        [one] { $percent } % en { $games } partida analizada
       *[other] { $percent } % de promedio en { $games } partidas analizadas
    }
accuracy-with-latest = { $percent } % de promedio en { $games } partidas analizadas, y { $latestPercent } % en las últimas { $latest }
accuracy-point =
    { $games ->
        [one] { $date }: { $percent } %
       *[other] { $games } partidas desde el { $date }: { $percent } %
    }
