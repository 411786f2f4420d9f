## The full forms follow a verb. The brief ones agree with "suites".

sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] par enseigne
                [alternate] alternées
                [color] par couleur
                [other-suit] changeant d’enseigne
               *[any] panachées
            }
       *[full]
            { $suits ->
                [suit] par enseigne
                [alternate] en alternant les couleurs
                [color] dans la même couleur
                [other-suit] en changeant d’enseigne
               *[any] sans tenir compte de l’enseigne
            }
    }
sequence-ranks =
    { $form ->
        [brief]
            { $ranks ->
                [down] descendantes
                [up] montantes
                [either] à double sens
                [same] de même valeur
               *[any] libres
            }
       *[full]
            { $ranks ->
                [down] en ordre décroissant
                [up] en ordre croissant
                [either] en ordre croissant ou décroissant
                [same] à valeur égale
               *[any] dans n’importe quel ordre
            }
    }
sequence-joint =
    { $form ->
        [brief] { "" }
       *[full]
            { $suits ->
                [any] ,
               *[other] { " " }et
            }
    }
sequence = { sequence-ranks }{ sequence-joint } { sequence-suits }
sequence-by-steps = { sequence-ranks } de { $step } en { $step }{ sequence-joint } { sequence-suits }
sequence-equal-rank = à valeur égale

sequence-example =
    { $suits ->
        [suit] { LIST(FORM($fitting, article: "definite"), type: "disjunction") } de pique va sur { the-card }
        [alternate] { LIST(FORM($fitting, article: "indefinite", shade: "red"), type: "disjunction") } va sur { FORM($rank, article: "indefinite", shade: "black") }
        [color] { LIST(FORM($fitting, article: "indefinite", shade: "black"), type: "disjunction") } va sur { FORM($rank, article: "indefinite", shade: "black") }
        [other-suit] { LIST(FORM($fitting, article: "indefinite"), type: "disjunction") } d’une autre enseigne va sur { the-card }
       *[any] { LIST(FORM($fitting, article: "indefinite"), type: "disjunction") } quelconque va sur { a-rank }
    }
sequence-example-equal-rank = un neuf va sur un autre neuf

sequence-wraps-both-ways = Le roi et l’as sont voisins : chacun va sur l’autre.
sequence-does-not-wrap = Le roi et l’as ne sont pas voisins.
sequence-wraps-down = Un roi va sur un as.
sequence-wraps-up = Un as va sur un roi.
sequence-wraps-trait = le roi et l’as sont voisins
sequence-does-not-wrap-trait = le roi et l’as ne sont pas voisins
