challenge-tier =
    { $tier ->
        [quick] Rápido
        [hard] Difícil
       *[main] Principal
    }
challenge-tier-long =
    { $tier ->
        [quick] Desafio rápido
       *[hard] Desafio difícil
    }
challenge-play =
    { $tier ->
        [quick] Desafio rápido
        [hard] Desafio difícil
       *[main] Desafio principal
    }
challenge-named-card = { FORM($card, article: "definite") }
challenge-goal-cards = Suba { LIST($cards) }
challenge-goal-rank =
    Suba { ATTRIBUTE($rank, "gender") ->
        [feminine] as
       *[masculine] os
    } quatro { FORM($rank, form: "plural") }
challenge-goal-free = Libere { FORM($card, article: "definite") }
challenge-goal-score = Faça { $score } pontos
challenge-goal-run = Jogue { $cards } cartas seguidas sem comprar
challenge-goal-moves = Suba { $cards } cartas em até { $moves } jogadas
challenge-goal-win-moves = Vença em até { $moves } jogadas
challenge-goal-passes =
    Suba { $cards } cartas em { $passes ->
        [1] uma passada
       *[other] até { $passes } passadas
    } pelo monte
challenge-goal-win = Vença a partida

challenge-progress-home = { $done } de { $needed } nas fundações
challenge-progress-free =
    { $left ->
        [0] Liberada
        [1] { $left } carta por cima
       *[other] { $left } cartas por cima
    }
challenge-progress-score = { $done } de { $needed } pontos
challenge-progress-run = { $done } de { $needed } seguidas
challenge-progress-moves =
    { $left ->
        [1] Resta { $left } jogada
       *[other] Restam { $left } jogadas
    }

challenge-goal-region = Objetivo
challenge-goal-spoken = Seu objetivo: { $goal }.
challenge-progress-spoken = { $progress }.
challenge-met = Objetivo cumprido
challenge-met-spoken = Você cumpriu o objetivo.
challenge-is-met = O objetivo já foi cumprido.
challenge-lost-mark = Fora de alcance
challenge-lost = Não é mais possível cumprir o objetivo.
challenge-lost-why =
    { $why ->
        [moves] Restam poucas jogadas.
        [passes] O monte foi virado vezes demais.
       *[other] É possível cumpri-lo desde o início.
    }
challenge-no-solver = O solucionador só joga para vencer, e este desafio tem um objetivo próprio.
