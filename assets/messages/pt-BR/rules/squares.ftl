goal-points = Preencha o quadrado de modo que as fileiras e colunas somem pelo menos { $points } pontos.
goal-points-trait = vence-se por pontos
score-points = cada mão
stock-to-squares-trait = cada carta aparece sozinha
shape-empty-square = um quadrado vazio de { SPELL($size, gender: "feminine") } fileiras e { SPELL($size, gender: "feminine") } colunas
squares-rule = O monte mostra { count-cards }, uma por vez. Ponha cada uma em qualquer lugar vazio do quadrado, onde ela fica até o fim.
squares-poker-table = Cada fileira e cada coluna pontua sua melhor mão de pôquer, em qualquer ordem: par, { $pair }; dois pares, { $twoPairs }; trinca, { $three }; sequência, { $straight }; flush, { $flush }; full house, { $fullHouse }; quadra, { $four }; straight flush, { $straightFlush }; e royal flush, { $royalFlush }.
squares-poker-notes = A sequência tem cinco valores consecutivos, com o ás alto ou baixo, mas nunca entre o rei e o dois. O flush tem cinco cartas do mesmo naipe; o full house, uma trinca e um par; e o royal flush vai do dez ao ás no mesmo naipe. Linhas incompletas contam como estiverem.
squares-starter = Quando o quadrado fica cheio, abre-se mais uma carta: a vira. Ela é a quinta carta de todas as fileiras e colunas. Se a vira for um valete, soma 2, uma única vez.
squares-cribbage-table = Cada fileira e cada coluna pontua como uma mão de cribbage: 2 por conjunto de cartas que some 15, com o ás valendo 1 e o valete, a dama e o rei valendo 10; 2 por par; 1 por carta em cada sequência diferente do maior tamanho, se for de três ou mais, com o ás baixo; 4 se as suas quatro cartas forem do mesmo naipe, ou 5 se a vira também for; e 1 pelo valete do naipe da vira.
squares-gist =
    { $game ->
        [poker] forme mãos de pôquer nas fileiras e colunas com 25 cartas
       *[cribbage] forme mãos de cribbage nas fileiras e colunas com 16 cartas
    }
squares-trait =
    mãos de { $game ->
        [poker] pôquer
       *[cribbage] cribbage
    }, para { $points } pontos
prompt-squares = Escolha um lugar para cada carta. Você vence com { $points } pontos.

tally-poker =
    { $hand ->
        [two-pairs] Dois pares
        [three] Trinca
        [straight] Sequência
        [flush] Flush
        [full-house] Full house
        [four] Quadra
        [straight-flush] Straight flush
        [royal-flush] Royal flush
       *[pair] Par
    }
tally-cribbage =
    { $kind ->
        [fifteens] Quinzes
        [pairs] Pares
        [runs] Sequências
        [flush] Flush
       *[nob] Valete
    } { $points }
tally-points =
    { $points } { $points ->
        [1] ponto
       *[other] pontos
    }
tally-starter =
    { $points ->
        [0] Vira
       *[other] Vira +{ $points }
    }
tally-spoken = { $line } tem { LIST($hands, style: "narrow") }, valendo { $worth }
line-row = fileira { $number }
line-column = coluna { $number }

refusal-placed-for-good = Depois de colocada, a carta não se move mais.
refusal-place-is-taken = Esse lugar está ocupado.
refusal-choose-a-place = Escolha um lugar vazio para esta carta.
refusal-starter-is-shared = A vira pertence a todas as fileiras e colunas.
refusal-square-is-full = O quadrado está cheio.
