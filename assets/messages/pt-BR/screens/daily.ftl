calendar-title = Desafio diário
calendar-current-streak = Série atual
calendar-longest-streak = Maior série
calendar-days-won = Dias vencidos
calendar-today = Hoje
calendar-month-before = Mês anterior
calendar-month-after = Próximo mês
calendar-mark =
    { $mark ->
        [won] Vencido no dia
        [late] Vencido depois
        [tried] Tentado
        [missed] Não jogado
       *[open] Por jogar
    }
calendar-day = { $date }, { $game }: { calendar-mark }
calendar-day-extras = { $day }. Você também venceu: { LIST($tiers) }

calendar-chosen-day = O dia escolhido
calendar-chosen-today = Hoje · { $date }
calendar-level =
    { $level ->
        [gentle] Tranquilo
       *[moderate] Moderado
        [tough] Puxado
    }
calendar-rules-of = Regras de { $game }
calendar-challenges = Os desafios do dia
calendar-moves =
    { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }
calendar-assisted = Assistido
calendar-invitation-tried = Sua partida está como você deixou. Ela tem solução.
calendar-invitation-today = Hoje todos recebem as mesmas cartas, e é possível vencer.
calendar-invitation-past = Você ainda pode vencer este, mas ele não conta para a série.
calendar-invitation-extra =
    { $isTried ->
        [true] Sua partida está como você deixou. É possível cumprir o objetivo desde o início.
       *[false] É possível cumprir o objetivo. Ele conta para a medalha do mês.
    }
calendar-play = Jogar
calendar-continue = Continuar
calendar-play-again = Jogar de novo

comparison-you = Você
comparison-solver = Solucionador
comparison-moves =
    <b>{ $count }</b> { $count ->
        [1] jogada
       *[other] jogadas
    }
comparison-matched = Você empatou com o solucionador.
comparison-better =
    Você superou o solucionador por { $gap } { $gap ->
        [1] jogada
       *[other] jogadas
    }.
comparison-worse = O solucionador usou { $gap } a menos, vendo todas as cartas.
comparison-copy = Copiar resultado

daily-result-title = Desafio diário do Baize, { $date }
daily-result-moves =
    ♠ { $game }: vitória em { $moves } { $moves ->
        [1] jogada
       *[other] jogadas
    } (solucionador: { $solverMoves })
daily-result-assisted = assistida
daily-result-streak = { $days } dias seguidos

calendar-badges = As medalhas do mês
calendar-badge-name =
    { $badge ->
        [bronze] bronze
        [silver] prata
        [gold] ouro
       *[perfect] perfeição
    }
calendar-badge-earned =
    { $badge ->
        [bronze] Mês de bronze
        [silver] Mês de prata
        [gold] Mês de ouro
       *[perfect] Mês perfeito
    }
calendar-won-in-month =
    { $count ->
        [0] Três desafios por dia
        [1] { $count } vencido no mês
       *[other] { $count } vencidos no mês
    }
calendar-badge-next =
    { $count ->
        [1] Falta
       *[other] Faltam
    } { $count } para { calendar-badge-name }
calendar-badge-all = Todos os { $count } desafios vencidos
calendar-badge =
    { $isEarned ->
        [true] Medalha de { calendar-badge-name }, obtida com { $count } desafios
       *[false] A medalha de { calendar-badge-name } exige { $count } desafios
    }
