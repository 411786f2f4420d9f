standard-rule = Você ganha { $earnings }.
standard-rule-with-costs = Você ganha { $earnings }. Perde { $costs }, mas a pontuação nunca fica negativa.
standard-home = { $points } pontos por carta levada a uma fundação
standard-from-waste = { $points } por carta levada do descarte ao tabuleiro
standard-turned = { $points } por carta aberta no tabuleiro
standard-take-back = { $points } ao tirar uma carta de uma fundação
standard-recycle =
    { $points } cada vez que desvira o descarte{ $free ->
        [0] { "" }
        [1] { " " }depois da primeira
       *[other] { " " }depois das { SPELL($free, gender: "feminine") } primeiras
    }
standard-clock = Com a pontuação por tempo, que você pode ativar nas Configurações, cada { $seconds } segundos custam { $cost } pontos, e uma vitória que leve mais de { $bonusAfter } segundos soma { $bonus } dividido pelos segundos gastos.

countdown-rule =
    Você começa com { $start } pontos, e cada sequência completa soma { $perRun }. Cada jogada custa 1{ $deals ->
        [true] , mas distribuir é grátis.
       *[false] .
    } Desfazer custa mais 1 e não devolve o ponto da jogada.
peaks-rule = Cartas jogadas uma após a outra formam uma sequência: a primeira vale { $first }; a segunda, { $second }; a terceira, { $third }; e assim por diante. Usar o monte é grátis, mas encerra a sequência. O primeiro pico que você limpar soma { $firstPeak }; o segundo, { $secondPeak }; e o último, { $lastPeak }.
rows-rule = Você ganha { $points } pontos por retirada, seja de um par ou de uma só carta. Cada fileira que você limpar soma mais, de baixo para cima: { $rows }.
strokes-rule = A pontuação é em tacadas, e quanto menor, melhor. Cada carta que sobra no tabuleiro é uma tacada. Se você o limpar, cada carta que sobrar no monte desconta uma tacada, e a pontuação fica abaixo de zero.
loot-rule = Uma carta jogada do tabuleiro pontua conforme o valor: { LIST($values) }. O curinga não pontua.
loot-value = { $points } para { LIST($ranks, type: "disjunction") }
mine-rule = Cada carta na fundação pontua o próprio valor, de 1 para o ás a 13 para o rei. Cada naipe completo no tabuleiro vale { $perSuit }.
