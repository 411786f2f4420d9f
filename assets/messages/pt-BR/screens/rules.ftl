rules-screen-back = Voltar para { $game }
rules-screen-house-rules = Regras da casa…
rules-screen-keep-beside = Fixar ao lado
rules-screen-to-table = Ir para a mesa
rules-screen-to-daily = Ir para o desafio
rules-screen-play =
    { $inProgress ->
        [true] Continuar
       *[false] Jogar
    } { $game }
rules-screen-with-house-rules = Com suas regras da casa: { $rules }.
rules-screen-picture = A disposição inicial de { $game }
rules-screen-aliases = Também chamado { LIST($aliases, type: "disjunction") }

rules-beside-title = Regras de { $game }
rules-beside-close = Fechar as regras

rules-screen-goal = Objetivo
rules-screen-set-up = Preparação
rules-screen-how-to-play = Como jogar
rules-screen-special = O que tem de especial
rules-screen-tips = Estratégia
rules-screen-related =
    Jogos parecidos{ $hasHouseRules ->
        [true] , sem regras da casa
       *[false] { "" }
    }
rules-screen-winnable =
    Partidas com solução{ $hasHouseRules ->
        [true] , sem regras da casa
       *[false] { "" }
    }
