waits-subject =
    { $moves ->
        [cells] As células aceitam cartas
        [pocket] O bolso abre
        [discards] As cartas podem ser retiradas
        [tableau] As cartas do tabuleiro podem subir
       *[home] As cartas podem subir
    }
waits-rule =
    { $until ->
        [round-ends] As cartas que você põe no tabuleiro são contadas em rodadas de { SPELL($round, gender: "feminine") }; as que sobem direto não contam. { waits-subject } só entre as rodadas, ou depois que o monte acabar.
        [tableau-full] { waits-subject } só quando todos os lugares estiverem ocupados, e daí até a próxima compra. Não é possível comprar sem um lugar vazio. Colocada a última carta, não é mais preciso esperar.
        [all-placed] { waits-subject } só depois de colocadas todas as cartas do monte.
       *[stock-empty] { waits-subject } só depois que o monte acabar.
    }
waits-detail =
    { $until ->
        [round-ends] rodadas de { SPELL($round, gender: "feminine") }
        [tableau-full] preencha tudo antes
        [all-placed] coloque todas antes
       *[stock-empty] esgote o monte antes
    }
waits-trait =
    { $moves ->
        [cells] as células abrem
        [pocket] o bolso abre
        [discards] as cartas são retiradas
        [tableau] as cartas do tabuleiro sobem
       *[home] as cartas sobem
    } só { $until ->
        [round-ends] entre rodadas de { SPELL($round, gender: "feminine") }
        [tableau-full] com o tabuleiro cheio
        [all-placed] depois de todas colocadas
       *[stock-empty] quando o monte acaba
    }
waits-none-trait = nenhuma jogada precisa esperar

place-opens-later = Depois
prompt-open =
    { waits-subject } agora, até você { $until ->
        [round-ends] pôr outra em uma pilha.
       *[tableau-full] comprar de novo.
    }
prompt-round =
    { waits-subject } depois que você colocar mais { $count ->
        [1] uma
       *[other] { $count }
    }.

refusal-not-yet =
    { waits-subject } só { $until ->
        [tableau-full] quando todos os lugares estiverem ocupados.
        [all-placed] depois de colocado todo o monte.
       *[stock-empty] depois que o monte acabar.
    }
refusal-round-not-over =
    { waits-subject } só entre as rodadas: coloque antes mais { $count ->
        [1] uma carta
       *[other] { $count } cartas
    }.
refusal-tableau-is-full = Não há lugar para outra carta: retire algumas antes.
