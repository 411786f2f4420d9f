find-title = Buscar una carta
find-prompt = Elige valor o palo
find-keys = Escribe un valor. Las flechas arriba y abajo eligen el palo, Intro vuelve a la mesa y Escape cierra la barra.
find-count =
    { $count ->
        [0] Ninguna visible
       *[other] { $count } a la vista
    }
find-close = Dejar de buscar
speech-found =
    { $above ->
        [0] { CAPITALISE($card) }, en lo alto { FORM($pile, article: "de") }.
        [one] { CAPITALISE($card) }, en { FORM($pile, article: "definite") }, bajo una carta.
       *[other] { CAPITALISE($card) }, en { FORM($pile, article: "definite") }, bajo { $above } cartas.
    }
