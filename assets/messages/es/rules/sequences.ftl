sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] por palo
                [alternate] alternando color
                [color] por color
                [other-suit] en otro palo
               *[any] en cualquier palo
            }
       *[full]
            { $suits ->
                [suit] sin cambiar de palo
                [alternate] alternando colores
                [color] sin cambiar de color
                [other-suit] cambiando siempre de palo
               *[any] sin importar el palo
            }
    }
sequence-ranks =
    { $form ->
        [brief]
            { $ranks ->
                [down] hacia abajo
                [up] hacia arriba
                [either] en ambos sentidos
                [same] por valor
               *[any] sin orden
            }
       *[full]
            { $ranks ->
                [down] en orden descendente
                [up] en orden ascendente
                [either] en orden ascendente o descendente
                [same] por valores iguales
               *[any] en cualquier orden
            }
    }
sequence =
    { $form ->
        [brief] { sequence-ranks } { sequence-suits }
       *[full] { sequence-ranks } y { sequence-suits }
    }
sequence-by-steps =
    { $form ->
        [brief] { sequence-ranks } de { $step } en { $step } { sequence-suits }
       *[full] { sequence-ranks }, de { SPELL($step) } en { SPELL($step) } y { sequence-suits }
    }
sequence-equal-rank = por valores iguales

sequence-example =
    { $suits ->
        [suit] { LIST(FORM($fitting, article: "definite"), type: "disjunction") } de picas va sobre { FORM($card, article: "definite") }
        [alternate] { LIST(FORM($fitting, article: "indefinite", tint: "red"), type: "disjunction") } va sobre { FORM($rank, article: "indefinite", tint: "black") }
        [color] { LIST(FORM($fitting, article: "indefinite", tint: "black"), type: "disjunction") } va sobre { FORM($rank, article: "indefinite", tint: "black") }
        [other-suit] cualquier { LIST($fitting, type: "disjunction") } que no sea de picas va sobre { FORM($card, article: "definite") }
       *[any] cualquier { LIST($fitting, type: "disjunction") } va sobre cualquier { $rank }
    }
sequence-example-equal-rank = un nueve va sobre otro nueve

sequence-wraps-both-ways = El rey y el as son contiguos: cualquiera de los dos va sobre el otro.
sequence-does-not-wrap = El rey y el as no son contiguos.
sequence-wraps-down = El rey va sobre el as.
sequence-wraps-up = El as va sobre el rey.
sequence-wraps-trait = el rey y el as son contiguos
sequence-does-not-wrap-trait = el rey y el as no son contiguos
