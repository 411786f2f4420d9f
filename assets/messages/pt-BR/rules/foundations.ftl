foundations-start-empty =
    { $foundations ->
        [1] A fundação, para onde as cartas sobem, começa vazia.
       *[other] As { count-foundations }, para onde as cartas sobem, começam vazias.
    }
foundations-start-with =
    { $foundations ->
        [1] A fundação começa
       *[other] As { count-foundations } começam
    } com { $starters }.
foundations-some-start-with =
    { CAPITALISE(SPELL($started, gender: "feminine")) } das { count-foundations } { $started ->
        [1] começa
       *[other] começam
    } com { $starters }.
foundations-beak = O valor do bico é o valor base, com o qual as { count-foundations } devem começar. As outras { count-cards } desse valor vão logo para lá.
foundations-dealt-base =
    { $started ->
        [1] O valor dela é o valor base, com o qual todas as outras também devem começar.
       *[other] São todas do mesmo valor, que é o valor base.
    }
starter-card = { FORM($card, article: "definite") }
starter-rank =
    { $count ->
        [1] { FORM($rank, article: "indefinite") }
       *[other]
            { ATTRIBUTE($rank, "gender") ->
                [feminine] { SPELL($count, gender: "feminine") }
               *[masculine] { SPELL($count) }
            } { FORM($rank, form: "plural") }
    }
starter-ranks = { FORM($rank, form: "plural") }
starter-random =
    { $count ->
        [1] uma carta sorteada
       *[other] { SPELL($count, gender: "feminine") } cartas sorteadas
    }
starter-randoms = cartas sorteadas
starter-per-suit = { $starters }, uma carta de cada naipe

course-from-base = { $order }, a partir do valor base
course-from-rank = { $order }, a partir de { FORM($rank, article: "indefinite") }
course-from-card = { $order }, a partir { FORM($card, article: "de") }
course-listed = { $order } ({ LIST($ranks, style: "narrow") })
course-rank-to-rank = { $order }, { FORM($first, article: "de") } até { FORM($last, article: "definite") }
course-card-to-rank = { $order }, { FORM($first, article: "de") } até { FORM($last, article: "definite") }
course-repeated = { $course }, { count-times } seguidas
course-for-each-suit = { $course }, uma para cada naipe

foundations-build =
    Construa { $place ->
        [first] { count-foundations }
        [second]
            { $foundations ->
                [1] a outra
               *[other] as outras { SPELL($foundations, gender: "feminine") }
            }
        [next]
            { $foundations ->
                [1] a seguinte
               *[other] as { SPELL($foundations, gender: "feminine") } seguintes
            }
        [last]
            { $foundations ->
                [1] a última
               *[other] as { SPELL($foundations, gender: "feminine") } últimas
            }
       *[only] { the-foundations }
    } { $course }.
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] A fundação
                [first] A primeira fundação
                [next] A seguinte
               *[other] A última
            } só recebe
       *[other]
            { $place ->
                [only] As fundações
                [first] As primeiras { count-foundations }
                [next] As { SPELL($foundations, gender: "feminine") } seguintes
               *[other] As { SPELL($foundations, gender: "feminine") } últimas
            } só recebem
    } { FORM($rank, form: "plural", article: "definite") }{ $isOneEach ->
        [true] , uma carta em cada.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] Ela
       *[false] Cada uma
    } fica completa com { count-cards }.
foundations-meet = As duas fundações de um naipe dividem as cartas dele e podem se encontrar em qualquer valor.
foundations-clock-face = As fundações formam um mostrador de relógio. Construa cada uma { $order }, até que a carta do topo marque a hora dela: ás para a uma, valete para as onze, dama para as doze. O ás vai sobre o rei.
foundations-choose-any = A primeira carta que você levar a uma fundação pode ser qualquer uma.
foundations-choose-from =
    Sua primeira jogada deve levar a uma fundação uma carta { $source ->
        [reserve] da reserva
       *[tableau] do tabuleiro
    }, à sua escolha.
prompt-choose-base =
    { $source ->
        [reserve] Escolha uma carta da reserva para uma fundação: o valor dela inicia todas.
        [tableau] Escolha uma carta do tabuleiro para uma fundação: o valor dela inicia todas.
       *[any] A primeira carta que você puser em uma fundação define o valor que inicia todas.
    }
foundations-chosen-base = O valor dela passa a ser o valor base, com o qual toda fundação deve começar.
foundations-chosen-then-dealt = Depois, cada pilha vazia recebe uma carta do monte.

foundations-any =
    { $foundations ->
        [1] na fundação
       *[other] em qualquer fundação
    }
foundations-either-way =
    Jogue uma carta { foundations-any } se ela estiver um valor acima ou abaixo da carta do topo{ $suits ->
        [any] , seja qual for o naipe
        [color] { " " }e for da mesma cor
       *[other] { " " }e seguir { $order }
    }: { $example }.
foundations-any-starts = Qualquer carta pode iniciar uma fundação vazia.
foundations-dead-kings = Nada pode ser jogado sobre um rei, nem mesmo uma dama: só uma carta do monte pode cobri-lo.

take-back-never = A carta que chega a uma fundação fica lá.
take-back-rule =
    A carta do topo de uma fundação pode { $reachesPlay ->
        [true] voltar ao jogo onde servir
       *[false] passar para outra em que sirva
    }{ $when ->
        [above-starter] , a menos que seja a primeira dali.
        [above-dealt] , a menos que tenha sido distribuída ali.
        [once-stock-is-empty] , mas só depois que o monte acabar.
       *[always] .
    }
take-back-between = Quando uma fundação crescente e uma decrescente se encontram, as cartas podem passar de uma para a outra.
take-back-never-trait = as cartas ficam nas fundações
take-back-always-trait = as cartas podem sair das fundações
take-back-above-starter-trait = só a primeira carta não sai da fundação
take-back-above-dealt-trait = só a carta distribuída não sai da fundação
take-back-once-stock-is-empty-trait = as cartas podem sair das fundações quando o monte acaba

foundations-gist = complete { count-foundations } sem empilhar
foundations-steps-gist = conte de 1 em 1, de 2 em 2, de 3 em 3 e de 4 em 4
foundations-either-way-gist =
    jogue um valor acima ou abaixo{ $clears ->
        [peaks] { " " }e limpe três picos
        [pyramid] { " " }e desfaça a pirâmide
        [pyramids] { " " }e desfaça as pirâmides
       *[none] { "" }
    }
foundations-dead-kings-detail = os reis bloqueiam
foundations-wrap-detail = rei e ás se ligam
foundations-two-way-detail = fundações nos dois sentidos
foundations-none-trait = sem fundações
foundations-trait = fundações { $kinds }
foundations-counted-trait = { count-foundations } { $kinds }
foundations-mixed-trait = { count-foundations }: umas { $kinds }
foundations-others-trait = { $first }, outras { $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = só para { FORM($rank, form: "plural") }
foundations-kind-from =
    { $order }, a partir de { $base ->
        [dealt] um valor sorteado
        [chosen] um valor à sua escolha
        [tableau] uma carta do tabuleiro à sua escolha
        [reserve] uma carta da reserva à sua escolha
        [each] uma carta sorteada
       *[any] qualquer carta
    }
foundations-own-starters-trait = { count-foundations }, cada uma com sua carta inicial
foundations-start-empty-trait = as fundações começam vazias
foundations-some-started-trait =
    { count-foundations } já { $foundations ->
        [1] iniciada
       *[other] iniciadas
    }
foundations-all-started-trait = { FORM($rank, form: "plural", article: "definite") } começam nas fundações
foundations-dead-kings-trait = nada vai sobre um rei
foundations-live-kings-trait = a dama vai sobre o rei

refusal-stays-home = Neste jogo, as cartas não voltam das fundações.
refusal-starter-stays = A primeira carta de uma fundação fica lá.
refusal-dealt-card-stays = A carta distribuída nesta fundação fica lá.
refusal-stays-until-stock-is-empty = As cartas só podem sair das fundações depois que o monte acabar.
refusal-base-card-first =
    Leve antes uma carta { $source ->
        [reserve] da reserva
       *[tableau] do tabuleiro
    } a uma fundação: o valor dela inicia todas.
refusal-foundation-full = Essa fundação está completa.
refusal-foundation-misfit = Só { $wanted } pode iniciar esta fundação.
refusal-suit-has-its-piles = Nenhuma outra destas fundações pode ser de { $suit }.
refusal-dead-king = Nada pode ser jogado sobre um rei.
