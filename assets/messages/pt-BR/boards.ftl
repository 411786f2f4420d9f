board-too-large = Isso é grande demais para ser uma mesa: o limite é { $kilobytes } kB.
board-no-cards = Não há cartas nesse texto. Escreva cada uma com valor e naipe, como AS, TD ou 10♥.
board-not-a-card = “{ $text }”, na linha { $line }, não é uma carta.
board-unknown-card = A linha { $line } tem “??” no lugar de uma carta. É preciso indicar todas as cartas, até as fechadas.
board-label-twice = A linha { $line } é uma segunda linha “{ $label }”. Importe uma mesa por vez.
board-several = Há mais de uma mesa nesse texto. Importe uma por vez.
board-not-json = Isso parece JSON, mas a linha { $line } tem um erro ou está incompleta.
board-names-no-game = A mesa não diz de que jogo é. Indique um com --game.
board-line-names-no-game = Isso não é uma mesa nem uma linha de posição: falta “game”.
board-one-line = As cartas estão todas em uma linha, mas este jogo pede uma linha para cada coluna.
board-too-many-columns = A linha { $line } é uma coluna a mais: o jogo tem { $due }.
board-no-place =
    O jogo não tem { $part ->
        [cell] célula
        [stock] monte
        [waste] descarte
       *[reserve] reserva
    } para { $card }, na linha { $line }.
board-not-home = Nenhuma fundação aceita { $card }, na linha { $line }.
board-too-many-cards = São cartas demais para uma mesa: { $count }, quando o jogo tem { $due }.
board-card-too-often =
    { $card } aparece { $count ->
        [2] duas
       *[other] { $count }
    } vezes, { board-lines }.
board-card-not-in-game = { $card }, { board-lines }, não é uma das cartas deste jogo.
json-key-twice = “{ $key }” aparece duas vezes, { board-lines }. Deixe só o valor que deve valer.
board-lines =
    { COUNT($lines) ->
        [1] na linha
       *[other] nas linhas
    } { LIST($lines) }
board-missing =
    { COUNT($cards) ->
        [1] Falta
       *[other] Faltam
    } { LIST($cards) }.
board-many-missing = Faltam { LIST($cards, style: "narrow") } e mais { $more }.
board-line-short = A linha { $line } tem cartas de menos.
board-faults = { $first } { $second }
board-read-as = Isso parece { $game }, mas não é possível distribuir as cartas. { $cause }
board-already-won = Essa posição já está ganha.
board-none-brought = Não há partida importada para retomar.
