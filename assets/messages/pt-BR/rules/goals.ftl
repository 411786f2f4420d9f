goal-foundations =
    { $foundations ->
        [1] a fundação
       *[other] as { count-foundations }
    }
goal-all-home = Leve todas as cartas para { goal-foundations }.
goal-all-home-from-aces = Leve todas as cartas para { goal-foundations }, construindo cada uma do ás ao rei, { $suits }.
goal-clear-tableau = Limpe o tabuleiro levando as cartas dele para { the-foundations }. As que sobrarem em outros lugares não importam.
goal-clear-stock = Esgote o monte: você vence assim que a última carta dele for distribuída.
goal-runs = Organize todas as cartas em { count-piles } no tabuleiro, cada uma do rei ao ás, { $suits }.
goal-clear-waste = Ache um lugar para cada carta: você vence quando o monte e o descarte estiverem vazios.
goal-suits-and-home = Leve todas as cartas de { $suit } para a fundação e organize cada um dos outros naipes em uma pilha do tabuleiro, do rei ao ás.
goal-fill-homes = Leve { count-cards } para { the-foundations }. As outras não importam.
goal-fill-homes-kings = Nenhuma fundação aceita rei, então o que cair no tabuleiro fica lá de vez.
goal-ranks = Separe as cartas em treze pilhas, cada uma com as quatro cartas de um valor.
goal-ranks-finished = A pilha com as quatro cartas de um valor está completa e não pode ser desfeita.
goal-all-home-trait = é preciso tirar todas as cartas
goal-clear-tableau-trait = basta limpar o tabuleiro
goal-clear-stock-trait = vence-se esgotando o monte
goal-runs-trait = as sequências completas ficam no tabuleiro
goal-clear-waste-trait = vence-se colocando todas as cartas compradas
goal-suits-trait = os naipes completos ficam no tabuleiro
goal-fill-homes-trait = algumas cartas nunca sobem
goal-ranks-trait = vence-se separando os valores

score-rule =
    Você ganha { $points } { $points ->
        [1] ponto
       *[other] pontos
    } para { $deed }.
score-rule-with-turns =
    Você ganha { $points } { $points ->
        [1] ponto
       *[other] pontos
    } para { $deed }, e { $perTurn } por carta aberta no tabuleiro.
score-win-bonus = A vitória soma { $bonus }, menos 1 por jogada feita.
score-all-home = cada carta levada a uma fundação
score-clear-tableau = cada carta tirada do tabuleiro
score-clear-stock = cada carta que sai do monte
score-runs = cada carta posta em ordem sobre um rei no fundo de uma pilha
score-clear-waste = cada carta jogada do descarte
score-fill-homes = { score-all-home }
score-suits = cada carta posta em ordem, no mesmo naipe, sobre um rei no fundo de uma pilha
score-suits-and-home = cada carta levada à fundação ou posta em ordem sobre o seu rei
score-ranks = cada carta de uma pilha completa

refusal-finished-pile = Essa pilha está completa.
