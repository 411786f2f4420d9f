whole-runs-goal =
    Räume den Tisch ab, indem du { $runs ->
        [one] eine Folge
       *[other] { SPELL($runs) } Folgen
    } { $start ->
        [king] { $suits } vom König bis zum Ass bildest.
       *[other] aus dreizehn Karten bildest, { $order }.
    }
whole-runs-rule =
    Karten kommen nie einzeln auf die Zielstapel. Laufen die obersten dreizehn Karten eines Stapels { $order } { $start ->
        [king] vom König bis zum Ass
        [rank] ab { FORM($rank, article: "einem") } durch alle dreizehn Werte
       *[any] ab einem beliebigen Wert durch alle dreizehn Werte
    }, dürfen sie gemeinsam auf einen Zielstapel.
whole-runs-gist =
    { $suits ->
        [suit] farbreine Folgen bilden
        [alternate] rot-schwarze Folgen bilden
       *[other] ganze Folgen bilden
    }
whole-runs-mixed-detail = teils als Folge ins Ziel
whole-runs-kind =
    { $start ->
        [king] für ganze Folgen, { $order }
        [rank] für ganze Folgen, { $order } ab { FORM($rank, article: "einem") }
       *[any] für ganze Folgen, { $order } ab jedem Wert
    }
refusal-whole-run-only = Nur eine fertige Folge aus dreizehn Karten darf auf einen Zielstapel.
