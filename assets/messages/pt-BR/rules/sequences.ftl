sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] por naipe
                [alternate] em cores alternadas
                [color] por cor
                [other-suit] em outro naipe
               *[any] em qualquer naipe
            }
       *[full]
            { $suits ->
                [suit] no mesmo naipe
                [alternate] em cores alternadas
                [color] na mesma cor
                [other-suit] em qualquer naipe, menos o mesmo
               *[any] sem importar o naipe
            }
    }
sequence-ranks =
    { $form ->
        [brief]
            { $ranks ->
                [down] descendo
                [up] subindo
                [either] nos dois sentidos
                [same] por valor
               *[any] em qualquer ordem
            }
       *[full]
            { $ranks ->
                [down] em ordem decrescente
                [up] em ordem crescente
                [either] em ordem crescente ou decrescente
                [same] por valor igual
               *[any] em qualquer ordem
            }
    }
sequence =
    { sequence-ranks } { $form ->
        [brief] { sequence-suits }
       *[full] e { sequence-suits }
    }
sequence-by-steps = { sequence-ranks } de { SPELL($step) } em { SPELL($step) } e { sequence-suits }
sequence-equal-rank = por valor igual
sequence-example =
    { $suits ->
        [suit] { LIST(FORM($fitting, article: "definite"), type: "disjunction") } de espadas vai sobre { FORM($card, article: "definite") }
        [alternate] { LIST(FORM($fitting, article: "indefinite", colour: "red"), type: "disjunction") } vai sobre { FORM($rank, article: "indefinite", colour: "black") }
        [color] { LIST(FORM($fitting, article: "indefinite", colour: "black"), type: "disjunction") } vai sobre { FORM($rank, article: "indefinite", colour: "black") }
        [other-suit] qualquer { LIST($fitting, type: "disjunction") } que não seja de espadas vai sobre { FORM($card, article: "definite") }
       *[any] qualquer { LIST($fitting, type: "disjunction") } vai sobre qualquer { $rank }
    }
sequence-example-equal-rank = um nove vai sobre outro nove
sequence-wraps-both-ways = O rei e o ás são vizinhos, então um pode ir sobre o outro.
sequence-does-not-wrap = O rei e o ás não são vizinhos.
sequence-wraps-down = O rei vai sobre o ás.
sequence-wraps-up = O ás vai sobre o rei.
sequence-wraps-trait = rei e ás são vizinhos
sequence-does-not-wrap-trait = rei e ás não são vizinhos
