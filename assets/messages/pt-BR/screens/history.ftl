history-title = Histórico
history-all-games = Todos os jogos
history-all-results = Todas
history-empty = Nenhuma partida ainda
history-no-match = Nenhuma partida assim
history-empty-help = Toda partida que você vence ou abandona fica guardada, para analisar, assistir ou jogar de novo.

history-game = Jogo
history-ended = Término
history-result = Resultado
history-moves = Jogadas
history-time = Tempo
history-actions = Ações

history-deal = Partida { $deal }
history-brought = Partida importada
history-daily = Desafio diário, { $date }
history-outcome =
    { $won ->
        [true] Vitória
       *[false] Sem vitória
    }
history-assisted = Assistida
history-old-score = Pontuação antiga
history-old-score-tip = Pontuada por uma versão anterior do Baize, por isso não vale como recorde
history-not-banked = Fora do saldo
history-not-banked-tip = O saldo não inclui as regras da casa, os seus próprios jogos, as partidas importadas nem os ganhos de uma partida assistida
history-watch = Assistir
history-deal-again = Jogar de novo
history-copy-code = Copiar código da partida

history-page = { $first }–{ $last } de { $total }
history-later = Partidas mais recentes
history-earlier = Partidas mais antigas
