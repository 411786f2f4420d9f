lesson-offer = Primeira vez em { $game }?
lesson-offer-take = Fazer a lição
lesson-offer-decline = Sem lição, obrigado
lesson-offer-spoken = Primeira vez em { $game }? Há uma lição disponível abaixo da mesa.
lesson-offer-region = Oferta de lição

lesson-title = Aprenda { $game }
lesson-practice = Partida de treino: nada aqui conta
lesson-progress = Passo { $step } de { $steps }
lesson-start-title = O objetivo e as pilhas
lesson-length =
    Você fará { $count ->
        [1] uma jogada.
       *[other] { SPELL($count, gender: "feminine") } jogadas, uma de cada tipo.
    }
lesson-relative-title = Se você conhece { $relative }
lesson-relative =
    { $game } se joga da mesma forma, com { $count ->
        [1] uma diferença
       *[other] estas diferenças
    }:
lesson-relative-same = { $game } tem praticamente as mesmas regras.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = Tudo pronto para jogar
lesson-rest = Também vale saber:
lesson-end = Se você empacar, o botão Dica sugere uma jogada e explica o motivo. As regras podem ficar abertas ao lado da mesa.
lesson-skill =
    { $skill ->
        [choice] A escolha da base
        [build] No tabuleiro
        [home] Para as fundações
        [discard] Retirando cartas
        [set] Um conjunto maior
        [alone] Uma carta sozinha
        [bottom] A carta do fundo
        [group] Várias cartas de uma vez
        [cell] Para uma célula
        [fromCell] Saindo da célula
        [reserve] A reserva
        [draw] O monte
        [waste] O descarte
        [refill] Quando uma pilha acaba
        [space] Um lugar vazio
        [takeBack] De volta da fundação
        [buriedDraw] Uma carta enterrada
        [turnOver] Quando o monte acaba
       *[redeal] A redistribuição
    }
lesson-rule =
    { $skill ->
        [set] Mais de duas cartas podem sair juntas, se formarem um conjunto.
        [alone] A carta que não precisa de par sai sozinha.
        [bottom] Uma carta livre no fundo da pilha é jogada como uma do topo.
        [fromCell] Uma carta pode sair da célula sempre que servir em algum lugar, o que abre vaga para outra.
       *[waste] A carta do topo do descarte é jogada como qualquer outra. A de baixo fica então livre.
    }

lesson-later =
    { $count ->
        [1] Uma jogada
       *[other] { $count } jogadas
    } depois…
lesson-other-deal = Em outra partida…
lesson-task = { $move }.
lesson-gesture =
    { $gesture ->
        [transfer] Arraste a carta até lá ou clique nela.
        [group] Segure essa carta, e as de cima vão junto.
        [pair] Clique em uma e depois na outra.
        [set] Clique nas cartas destacadas.
        [ends] Clique na primeira e depois na última.
        [stock] Basta um clique no monte.
       *[redeal] Clique no lugar destacado.
    }
lesson-other-move = Essa jogada vale, mas este passo trata de outro tipo.
lesson-done = Muito bem.

lesson-back = Voltar
lesson-next = Avançar
lesson-skip = Pular
lesson-show = Mostrar de novo
lesson-whole = Lição completa
lesson-play = Jogar

pile-label =
    { $kind ->
        [tableau] Tabuleiro
        [foundation]
            { $count ->
                [1] Fundação
               *[other] Fundações
            }
        [cell]
            { $count ->
                [1] Célula
               *[other] Células
            }
        [reserve] Reserva
        [waste] Descarte
        [discards] Retiradas
       *[stock] Monte
    }
