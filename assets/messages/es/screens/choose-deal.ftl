choose-deal-title = Repartir { $game }
choose-deal-confirm = Repartir
choose-deal-field = Número o código del reparto
choose-deal-random = Al azar
choose-deal-numbers =
    { $microsoft ->
        [true] Los números son los de Carta Blanca de Microsoft.
       *[false] Un número da siempre las mismas cartas.
    }
choose-deal-coded = { $variant }, reparto { $deal }.
choose-deal-borrowed-rules = Las reglas del código valen solo para este reparto. Las tuyas no cambian.
choose-deal-bad-number =
    { $hasNegatives ->
        [true] Escribe un entero del 1 al { $most }, o bien -1 o -2.
       *[false] Escribe un entero del 1 al { $most }.
    }
choose-deal-on-table = El reparto en la mesa
choose-deal-copy = Copiar código
choose-deal-displaced = Hasta tu primera jugada, Deshacer recupera tu partida de { $game }.

choose-deal-draw = Cartas por robo
choose-deal-draw-usual = Lo normal: { $usual }.
choose-deal-passes = Pasadas
choose-deal-passes-choice =
    { $passes ->
        [unlimited] Sin límite
       *[other] { $passes }
    }
choose-deal-passes-usual =
    { $passes ->
        [unlimited] Lo normal: sin límite.
       *[other] Lo normal: { $passes }.
    }
choose-deal-rules-note =
    { $changed ->
        [true] Las reglas de la casa duran hasta que las cambies, y tienen sus propios récords.
       *[false] Son las reglas normales. Cámbialas para jugar con reglas de la casa.
    }
