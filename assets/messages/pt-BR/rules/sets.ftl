set-sum = duas cartas que somem { $sum }
set-alike = { count-cards } do mesmo valor
set-run = { count-cards } de valores consecutivos
set-of-rank =
    { ATTRIBUTE($rank, "gender") ->
        [feminine] { SPELL($cards, gender: "feminine") }
       *[masculine] { SPELL($cards) }
    } { FORM($rank, form: "plural") }
set-of-ranks = { $ranks }
set-one = { FORM($rank, article: "indefinite") }
set-every = { FORM($rank, form: "plural", article: "definite") }
set-with-suits =
    { $cards } { $suits ->
        [same] do mesmo naipe
       *[different] de naipes diferentes
    }

sets-or = { $first }, ou { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Retire todas as cartas.
sets-goal-tableau = Limpe o tabuleiro. As cartas que sobrarem em outros lugares não importam.
sets-rule = As cartas livres são retiradas em conjuntos: { $sets }.
sets-values = O ás vale 1, e valetes, damas e reis nunca entram na soma.
sets-runs-wrap = O naipe não importa, e o ás vem tanto depois do rei quanto antes do dois.
sets-stranded = { CAPITALISE($ranks) } nunca saem.
sets-dig =
    A carta do topo de cada pilha está livre. As cartas de um conjunto são pegas uma a uma, então você também pode usar a que for descoberta por outra do mesmo conjunto.{ $hasRuns ->
        [true] { " " }As duas primeiras devem ter valores vizinhos.
       *[false] { "" }
    }
sets-gist =
    retire { $set }{ $hasMore ->
        [true] , entre outros conjuntos
       *[false] { "" }
    }
sets-trait = retiram-se { $sets }
dealing-jacks-parted = Se uma pilha do tabuleiro receber exatamente três valetes, o do meio troca de lugar com a carta mais ao topo da reserva que não seja valete.
dealing-jacks-parted-trait = três valetes na mesma pilha são separados

founders-goal = Leve todas as cartas para as fundações ou retire-as do jogo.
founders-score = cada carta que chega a uma fundação ou é retirada
founders-set-up = Há quatro fundações, uma para cada naipe. Elas começam vazias.
founders-rule = Para iniciar uma fundação, escolha { $set } enquanto as duas cartas estiverem livres. Elas vão juntas para lá, com { FORM($top, article: "definite") } por cima, e a fundação segue em ordem decrescente, no mesmo naipe, até o dois.
founders-gist = inicie cada fundação com { $set }

leftward-rule = Uma carta do topo pode ir para a pilha mais à esquerda que tenha o mesmo valor no topo, se essa pilha estiver à esquerda dela. Quando todas as cartas do topo têm o mesmo valor, nenhuma pode se mover assim.
leftward-spaces = Só uma distribuição preenche uma pilha vazia.
leftward-gist = distribua até que quatro cartas do mesmo valor saiam juntas

refusal-no-sets = Neste jogo, as cartas não saem em grupos de três ou quatro.
refusal-not-a-set = Retire { $sets }.
refusal-run-begins-apart = As duas primeiras cartas devem ter valores vizinhos.
refusal-not-founded = Uma fundação se inicia com { $set }, de uma só vez.
refusal-not-next-down = A fundação segue em ordem decrescente, no mesmo naipe.
refusal-not-leftmost = A carta vai para a esquerda, para a primeira pilha com o mesmo valor no topo.
refusal-tops-are-alike = Todas as cartas do topo têm o mesmo valor, então nenhuma pode ir para a esquerda.
