goal-clear-stock-and-waste = Leve todas as cartas para o tabuleiro, esvaziando o monte e o descarte.
goal-clear-stock-and-waste-trait = vence-se esvaziando o monte e o descarte
score-clear-stock-and-waste = cada carta que o tabuleiro ganhar
stock-to-circling-trait = as pilhas voltam para baixo do monte
circling-fills = Enquanto houver pilha vazia, usar o monte preenche as vazias a partir da esquerda: primeiro com a carta do descarte, depois com as do monte.
circling-turns = Se não houver, ele vira uma carta no descarte, caso este esteja vazio. Essa carta pode ser empilhada no tabuleiro.
circling-gathers = Nos outros casos, as pilhas vão para baixo do monte, sem embaralhar, e saem da direita para a esquerda, cada uma a partir da carta do fundo. A carta do descarte inicia a primeira pilha, e as do monte iniciam as outras.
circling-gist = forme sequências que crescem a cada volta pelo monte
hint-circles =
    { $step ->
        [fill] Preenche as pilhas vazias
        [turn] Vira uma carta no descarte
       *[gather] Põe as pilhas sob o monte e distribui de novo
    }
