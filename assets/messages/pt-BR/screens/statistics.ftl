statistics-title = Estatísticas
statistics-hidden = As estatísticas estão ocultas
statistics-hidden-help = Seus resultados continuam sendo registrados.
statistics-show = Mostrar estatísticas
statistics-empty = Nenhuma partida ainda
statistics-empty-help = Uma partida conta quando você a vence ou a abandona por outra.
statistics-past-games = Histórico
statistics-house-rules-apart = As partidas com regras da casa são contadas à parte.

statistics-all-games = Todos os jogos
statistics-house-rules = Regras da casa
statistics-games = Jogos
statistics-with-house-rules = Com regras da casa

statistics-reset = Zerar…
statistics-reset-all-title = Zerar todas as estatísticas?
statistics-reset-title = Zerar { $variant }?
statistics-reset-confirm = Zerar
statistics-reset-warning =
    Isto apaga para sempre { $count } { $count ->
        [1] partida anterior
       *[other] partidas anteriores
    }. O calendário de desafios e as partidas em andamento são mantidos.
statistics-reset-awards = As conquistas e marcas obtidas nessas partidas também são apagadas.

statistics-game = Jogo
statistics-most-played = Mais jogados
statistics-played = Partidas
statistics-won = Vitórias
statistics-win-rate = Taxa de vitórias
statistics-rate = Taxa
statistics-percent = { $percent }%
statistics-streak = Série
statistics-best-streak = Melhor série
statistics-best-time = Menor tempo
statistics-fewest-moves = Menos jogadas
statistics-best-score = Recorde
statistics-best-timed-score = Recorde por tempo
statistics-clean-wins = Vitórias sem dica nem desfazer
statistics-assisted-wins = Vitórias assistidas
statistics-bankroll = Saldo
statistics-winnings = Ganho líquido

chart-title = Vitórias ao longo do tempo
chart-spans = Vitórias por
chart-span =
    { $span ->
       *[days] Dias
        [months] Meses
        [years] Anos
    }
chart-whole =
    Últimos { $count } { $span ->
       *[days] dias
        [months] meses
        [years] anos
    }: { chart-results }
chart-period = { $period }: { chart-results }
chart-results =
    { $played ->
        [0] nenhuma partida
       *[other]
            { $won } { $won ->
                [1] vitória
               *[other] vitórias
            } em { $played }{ $assistedWins ->
                [0] { "" }
                [1] , mais { $assistedWins } assistida
               *[other] , mais { $assistedWins } assistidas
            }
    }
chart-won = Vitórias
chart-assisted = Assistidas
chart-not-won = Sem vitória
