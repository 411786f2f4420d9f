sequence-suits =
    { $form ->
        [brief]
            { $suits ->
                [suit] farbrein
                [alternate] im Farbwechsel
                [color] nach Rot und Schwarz
                [other-suit] auf andere Farben
               *[any] in jeder Farbe
            }
       *[full]
            { $suits ->
                [suit] in gleicher Farbe
                [alternate] im Wechsel von Rot und Schwarz
                [color] nach Rot und Schwarz getrennt
                [other-suit] in jeder Farbe außer der gleichen
               *[any] ohne Rücksicht auf die Farbe
            }
    }
sequence-ranks =
    { $ranks ->
        [down] absteigend
        [up] aufsteigend
        [either] auf- oder absteigend
        [same] nach gleichem Wert
       *[any] in beliebiger Reihenfolge
    }
sequence = { sequence-ranks } { sequence-suits }
sequence-by-steps =
    in { $step ->
        [1] Einer
       *[other] { CAPITALISE(SPELL($step)) }er
    }schritten { sequence-ranks } { sequence-suits }
sequence-equal-rank = nach gleichem Wert
sequence-example =
    { $suits ->
        [suit] auf { FORM($card, article: "den") } passt { LIST(FORM($fitting, article: "der-pik"), type: "disjunction") }
        [alternate] auf { FORM($rank, article: "einen-schwarzen") } passt { LIST(FORM($fitting, article: "ein-roter"), type: "disjunction") }
        [color] auf { FORM($rank, article: "einen-schwarzen") } passt { LIST(FORM($fitting, article: "ein-schwarzer"), type: "disjunction") }
        [other-suit] auf { FORM($card, article: "den") } passt { LIST(FORM($fitting, article: "jeder"), type: "disjunction") } außer in Pik
       *[any] auf { FORM($rank, article: "jeden") } passt { LIST(FORM($fitting, article: "jeder"), type: "disjunction") }
    }
sequence-example-equal-rank = auf eine Neun passt eine andere Neun
sequence-wraps-both-ways = König und Ass sind Nachbarn und passen aufeinander.
sequence-does-not-wrap = König und Ass sind keine Nachbarn.
sequence-wraps-down = Auf ein Ass passt ein König.
sequence-wraps-up = Auf einen König passt ein Ass.
sequence-wraps-trait = König und Ass sind Nachbarn
sequence-does-not-wrap-trait = König und Ass sind keine Nachbarn
