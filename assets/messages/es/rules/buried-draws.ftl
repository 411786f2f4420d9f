buried-draws-rule = { CAPITALISE($often) } por partida, cuando quieras, puedes rescatar una carta enterrada de su pila y jugarla de inmediato a una base o a otra pila. Las demás conservan su orden. Para ello, arrástrala: un clic nunca gasta un rescate.
buried-draws-often = { count-times }
buried-draws-detail =
    { $count ->
        [one] rescate de una carta
       *[other] rescate de { SPELL($count) } cartas
    }
buried-draws-none-trait = no se rescatan cartas enterradas

prompt-buried-draws =
    { $count ->
        [one] Aún puedes rescatar una carta enterrada.
       *[other] Aún puedes rescatar { $count } cartas enterradas.
    }
hint-draws-buried = Gasta un rescate en { hint-card }

refusal-no-buried-draws = En este juego no se pueden rescatar cartas enterradas.
refusal-no-buried-draws-left = Ya no puedes rescatar más cartas enterradas.
refusal-not-buried = Ahí no hay ninguna carta enterrada del tablero.
refusal-buried-draw-target = Una carta enterrada debe ir a una base o a otra pila.
refusal-buried-draw-misfit = Una carta enterrada solo se rescata para ponerla donde encaje.
