# Each begins with its "de", which is joined to the article.
refill-source =
    { $source ->
        [right] da pilha à direita
        [reserve] da reserva
        [tallest-reserve] da pilha mais alta da reserva
        [hand] da sua mão
        [waste] do descarte
       *[stock] do monte
    }
refill-sources = { $first } ou, na falta, { $rest }
refill-subject =
    { $place ->
        [reserve] O lugar dela
       *[tableau] Uma pilha vazia
    }
refill-rule = { refill-subject } recebe na hora uma carta { $sources }.
refill-rule-with-cards = { refill-subject } recebe na hora { count-cards } { $sources }.
refill-from-right = { refill-subject } recebe na hora a sequência do topo da pilha à direita, que por sua vez pode ficar vazia.
refill-tie = No empate, vale a da esquerda.
refill-draws-packet = Para isso, compra-se do monte como de costume e usa-se a última carta virada.
refill-skims-aces = Um ás entre elas vai direto para uma fundação, e outra carta toma o lugar dele.
refill-until-placing = Isso acaba de vez quando você põe a primeira carta no tabuleiro por conta própria.
refill-detail = espaços repostos
refill-trait = os espaços são repostos com cartas { $sources }
refill-none-trait = os espaços não são repostos sozinhos

refusal-stock-refills-only = O monte só preenche espaços, e faz isso sozinho.
