rules-screen-make-own = Criar minha versão…
editor-title =
    { $edits ->
        [true] Editar meu jogo
       *[false] Criar minha versão
    }
editor-name = Nome
editor-first-name = { $game } do meu jeito
editor-edit-note = Regras alteradas iniciam novas estatísticas. As partidas anteriores mantêm as regras com que foram jogadas.
editor-reset = Desfazer tudo
editor-save = Salvar
editor-save-and-play = Salvar e jogar
editor-limits = Um jogo pode ter até { $decks } baralhos, { $cells } células e { $piles } pilhas ao todo, com até { $cards } cartas distribuídas por pilha.
editor-preview = Prévia do jogo
editor-twin =
    { $isExact ->
        [true] Estas são as regras de { $game }.
       *[false] Joga-se exatamente como { $game }. Só a pontuação ou os números das partidas mudam.
    }
editor-more =
    Mais { $count } { $count ->
        [1] regra
       *[other] regras
    }

editor-section-cards = Cartas
editor-section-columns = Colunas
editor-section-building = Empilhamento
editor-section-spaces = Espaços
editor-section-cells = Células
editor-section-reserve = Reserva
editor-section-stock = Monte
editor-section-redeals = Redistribuições
editor-section-foundations = Fundações
editor-section-discards = Pares e retiradas
editor-section-goal = Objetivo
editor-section-scoring = Pontuação
editor-record =
    { $section ->
        [foundations] Fundações do tipo
        [discards] Conjunto
       *[other] Zona
    } { $number }

editor-pile-count =
    { $part ->
        [reserve] Pilhas da reserva
       *[tableau] Número de colunas
    }
editor-heights =
    Cartas em cada { $part ->
        [reserve] pilha da reserva
       *[tableau] coluna
    }
editor-height =
    Cartas na { $part ->
        [reserve] pilha { $number } da reserva
       *[tableau] coluna { $number }
    }
editor-heights-rising = 1, 2, 3 e assim por diante
editor-heights-falling = diminuindo até 1
editor-heights-alike =
    { $count ->
        [0] nenhuma
       *[other] { $count } em cada
    }
editor-heights-own = como abaixo
editor-faces =
    Abertas { $part ->
        [reserve] na reserva
       *[tableau] nas colunas
    }
editor-facing =
    { $facing ->
       *[all] todas as cartas
        [top] a carta do topo
        [two] as duas do topo
        [three] as três do topo
        [five] as cinco do topo
        [alternate] uma sim, uma não
        [none] nenhuma
    }
editor-facing-own = como no original

editor-list-item = { $label }, item { $number }
editor-list-add = Adicionar
editor-list-remove = Remover o último

editor-faults = Estas regras ainda não funcionam juntas.
editor-rule =
    { $isElsewhere ->
        [true] “{ $section }: { $label }”
       *[false] “{ $label }”
    }
editor-rule-answered = { editor-rule } com a opção “{ $answer }”
editor-needs = Isto exige { LIST($others, type: "disjunction") }.
editor-excludes = Isto não combina com { $other }.
editor-deals-too-many =
    A distribuição usa { $count } cartas, { $hasStock ->
        [true] e não sobra nenhuma das { $cards } para o monte.
       *[false] mas só há { $cards }.
    } Distribua menos ou adicione um baralho.
editor-deals-too-few = A distribuição usa { $count } das { $cards } cartas. Distribua o resto ou adicione um monte.
editor-no-room = As fundações só têm lugar para { $room } das { $count } cartas.
editor-fault = { $rule } – { $problem }

own-game-survey-starting = O solucionador está testando algumas partidas…
own-game-survey-progress = O solucionador já testou { $tried } de { $deals } partidas.

gallery-own = Meus jogos
gallery-own-empty = Abra as regras de qualquer jogo e escolha Criar minha versão, ou abra um arquivo de jogo que alguém enviou para você.
gallery-own-open = Abrir arquivo de jogo…
own-game-saved = { $game } agora está em Meus jogos, na galeria.
own-game-already-here = Você já tem este jogo, como { $game }.
own-game-yours = Um jogo criado por você
own-game-edit = Editar…
own-game-share = Compartilhar…
own-game-delete = Excluir…
own-game-delete-title = Excluir este jogo?
own-game-delete-action = Excluir
own-game-delete-note = { $game } sairá da sua estante. As estatísticas e os replays ficam, assim como uma partida em andamento.
own-game-retired = Estas regras não estão mais em Meus jogos.
own-game-restore = Restaurar
