review-title = Análise
review-impossible = Não é possível analisar esta partida
review-no-moves = Nenhuma jogada foi feita ainda.
review-not-open = Essa análise não está mais aberta. Feche-a e abra de novo.
review-no-mistake-there = A análise não marcou nenhum erro nessa jogada.
review-counts-as-hint = Você ainda está jogando esta partida. Se continuar, a análise conta como uma dica.
review-judged-by-win = Este objetivo exige quase uma vitória, então as jogadas são avaliadas pela chance de vencer a partida inteira.

review-won = Você venceu.
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] A análise não achou erros, e as cartas ajudaram.
               *[false] A análise não achou erros.
            }
        [1] Uma jogada trouxe mais risco que o necessário.
       *[other] { $mistakes } jogadas trouxeram mais risco que o necessário.
    }
review-unwinnable-detail = O gráfico mostra suas chances a julgar pelas cartas que você tinha visto.
review-lost-at = A partida foi perdida na jogada { $number }.
review-costliest = A jogada { $number } foi a que custou mais caro.
review-slips = Não houve erro grande, mas a jogada { $number } foi imprecisa.
review-lost-within = A partida foi perdida entre as jogadas { $first } e { $last }.
review-lost-within-detail = O solucionador não conseguiu dizer qual delas foi.
review-won-until = Antes da jogada { $number } ainda era possível vencer.
review-won-until-detail = O solucionador não conseguiu decidir o que veio depois.
review-better-was = Teria sido melhor { FORM($move, form: "deed") }.
review-still-winnable = Ainda era possível vencer onde você parou.
review-still-a-chance = Você ainda tinha cerca de { $percent }% de chance onde parou.
review-unlucky = Nada do que estava à vista teria salvado a partida.
review-unlucky-detail = Pelas cartas que você tinha visto, nenhuma outra jogada era claramente melhor.
review-fair-guess = A jogada { $number } custou a partida, mas foi um palpite razoável.
review-beyond-judging = A análise não achou nenhum erro claro.
review-beyond-judging-detail = A chance de vencer foi sempre pequena demais para distinguir as jogadas boas das ruins.
review-undecided-detail = O solucionador não conseguiu decidir algumas posições, então pode ter deixado passar um erro.
review-pending = Dando uma primeira olhada…
review-provisional = Veredito provisório
review-changed = Uma análise mais a fundo mudou o primeiro veredito.
review-goal-lost-at = O objetivo escapou na jogada { $number }.
review-goal-lost-within = O objetivo escapou entre as jogadas { $first } e { $last }.
review-goal-won-until = Antes da jogada { $number } ainda era possível cumprir o objetivo.
review-goal-still-winnable = Ainda era possível cumprir o objetivo onde você parou.

review-progress =
    { $done } de { $total } { $total ->
        [1] jogada avaliada
       *[other] jogadas avaliadas
    }
review-proving = Procurando o momento decisivo…
review-stop = Parar
review-continue = Continuar
review-accuracy = Precisão
review-accuracy-meaning = Quanto da sua chance de vencer as suas escolhas preservaram. Uma partida sem erros tem 100%.
review-chart = Chance de vencer
review-goal-chart = Chance de cumprir
review-chance-unproven = Uns { $percent }%, sem prova
review-here = Esta jogada
review-moments = Erros e sorte
review-moment =
    { $kind ->
        [lucky] Sorte
        [unlucky] Azar
        [slip] Imprecisão
        [blunder] Erro grave
       *[mistake] Erro
    } na jogada { $number }
review-change =
    { $rises ->
        [true] +{ $points }%
       *[false] −{ $points }%
    }
review-made =
    { $origin ->
        [automatic] Jogada automática
        [hinted] Jogada da dica
        [solver] Jogada do solucionador
        [player] Sua jogada
       *[unknown] A jogada feita
    }
review-better = Melhor
review-outcome =
    { $wins ->
        [true] Vence
       *[false] Perde
    }
review-goal-outcome =
    { $wins ->
        [true] Cumpre
       *[false] Falha
    }
review-luck-of-card =
    { CAPITALISE(FORM($card, article: "definite")) } { $kind ->
        [lucky] deu sorte. Sua chance subiu
       *[unlucky] deu azar. Sua chance caiu
    } de { $from }% para { $to }%.
review-luck-of-cards =
    { $kind ->
        [lucky] As cartas vieram boas. Sua chance subiu
       *[unlucky] As cartas vieram ruins. Sua chance caiu
    } de { $from }% para { $to }%.
review-before-move = Antes da jogada <b>{ $number }</b>
review-try-again = Tentar de novo
review-try-move = Tentar de novo a jogada { $number }
review-play-from-here = Jogar daqui

practice-leave = Voltar à análise
practice-start-again = Recomeçar
practice-not-recorded = Isto é um treino. Nada aqui é salvo nem contado.
practice-stage =
    { $stage ->
        [looking] Ache uma jogada melhor que a marcada com um X.
        [judging] Avaliando sua jogada…
        [found] Isso, essa jogada mantém suas chances. Continue, se quiser.
        [missed] Essa jogada também desperdiça chances.
        [same] Essa é a jogada que você fez na partida.
        [unsure] O solucionador não sabe dizer se essa jogada é melhor.
        [won] Desta vez você venceu.
       *[playing] Jogando a partir da jogada { $number }.
    }

accuracy-whole =
    { $games ->
        [1] { $percent }% em { $games } partida analisada
       *[other] Média de { $percent }% em { $games } partidas analisadas
    }
accuracy-with-latest = Média de { $percent }% em { $games } partidas analisadas, e de { $latestPercent }% nas últimas { $latest }
accuracy-point =
    { $games ->
        [1] { $date }: { $percent }%
       *[other] { $games } partidas desde { $date }: { $percent }%
    }
