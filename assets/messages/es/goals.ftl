challenge-tier =
    { $tier ->
        [quick] Rápido
        [hard] Difícil
       *[main] Principal
    }
challenge-tier-long =
    { $tier ->
        [quick] Reto rápido
       *[hard] Reto difícil
    }
challenge-play =
    { $tier ->
        [quick] Reto rápido
        [hard] Reto difícil
       *[main] Reto principal
    }
challenge-named-card = { FORM($card, article: "definite") }
challenge-goal-cards = Sube { LIST($cards) }
challenge-goal-rank = Sube { ATTRIBUTE($rank, "ending") ->
        [a] las
       *[o] los
    } cuatro { FORM($rank, form: "plural") }
challenge-goal-free = Despeja { FORM($card, article: "definite") }
challenge-goal-score = Consigue { $score } puntos
challenge-goal-run = Juega { $cards } cartas seguidas sin robar
challenge-goal-moves = Sube { $cards } cartas en { $moves } jugadas o menos
challenge-goal-win-moves = Gana en { $moves } jugadas o menos
challenge-goal-passes =
    { $passes ->
        [1] Sube { $cards } cartas en una sola pasada del mazo
       *[other] Sube { $cards } cartas en { $passes } pasadas del mazo o menos
    }
challenge-goal-win = Gana la partida

challenge-progress-home = { $done } de { $needed } subidas
challenge-progress-free =
    { $left ->
        [0] Despejada
        [one] { $left } carta encima
       *[other] { $left } cartas encima
    }
challenge-progress-score = { $done } de { $needed } puntos
challenge-progress-run = { $done } de { $needed } seguidas
challenge-progress-moves =
    { $left ->
        [one] Queda { $left } jugada
       *[other] Quedan { $left } jugadas
    }

challenge-goal-region = Objetivo
challenge-goal-spoken = Tu objetivo: { $goal }.
challenge-progress-spoken = { $progress }.
challenge-met = Objetivo cumplido
challenge-met-spoken = Has cumplido el objetivo.
challenge-is-met = El objetivo ya está cumplido.
challenge-lost-mark = Inalcanzable
challenge-lost = Ya no se puede cumplir el objetivo.
challenge-lost-why =
    { $why ->
        [moves] No quedan suficientes jugadas.
        [passes] El mazo se ha pasado demasiadas veces.
       *[other] Se puede cumplir desde el principio.
    }
challenge-no-solver = El solucionador solo juega para ganar, y este reto tiene su propio objetivo.
