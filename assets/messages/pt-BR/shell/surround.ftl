toolbar-new = Nova
toolbar-daily = Desafio
toolbar-more = Mais
toolbar-game = { $game }: abrir a galeria de jogos
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] Ativo
       *[false] Inativo
    }
shortcut-key =
    { $key ->
        [Ctrl] Ctrl
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Shift
        [Enter] Enter
       *[other] { $key }
    }

remark-undo-brings-back = Até a primeira jogada, Desfazer traz de volta a partida que você deixou.
remark-left-daily = Esta é uma partida comum. O desafio diário fica como você deixou.
remark-left-daily-for-resumed = Esta é sua partida inacabada de { $game }. O desafio diário fica como você deixou.
remark-left-brought = A partida importada foi guardada. Volte a ela em Importar partida.
remark-no-code = Uma partida importada não tem código. Copiar posição dá as cartas em texto.
remark-code-copied = Código copiado: { $code }
remark-code = O código desta partida é { $code }

status-deal = Partida
status-deal-tip = Escolher uma partida
status-brought = Importada
status-daily = Desafio diário
status-daily-tip = Abrir o calendário
status-assisted = Assistida
status-house-rules = Regras da casa
status-passes-left = Passadas restantes
status-redeals-left = Redistribuições
status-no-limit = sem limite
daily-back-to-game = Voltar para { $game }

finish-spoken = A vitória está garantida. Pressione F para concluir.
pause-title = Em pausa
pause-note = O relógio está parado, e sua partida espera por você.
pause-resume = Retomar
win-title = Você venceu
win-figure-spoken = { $label }: { $value }
win-spoken = { LIST($figures) }.
win-deal = Partida { $deal }
win-another-game = Outro jogo
win-calendar = Calendário
win-daily-streak =
    { $days ->
        [1] Começa uma nova série
       *[other] { $days } dias seguidos
    }
win-daily-late = Vencido depois do dia, não conta para a série
win-best =
    { $best ->
        [first] Sua primeira vitória neste jogo
        [time] Seu melhor tempo
        [moves] Seu recorde de jogadas
       *[both] Seu recorde de tempo e de jogadas
    }
win-tally =
    { $won } { $won ->
        [1] vitória
       *[other] vitórias
    } em { $played } { $played ->
        [1] partida
       *[other] partidas
    }
win-streak = { $wins } seguidas
