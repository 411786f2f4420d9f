caption-count = { NUMBER($count) }
caption-cards = { counted-cards }
caption-deals = { $count }× geben
caption-passes = Noch { $count }×
caption-last-pass = Letztes Mal
caption-next = Dann: { $rank }
caption-next-either = Dann: { $rank } / { $other }
caption-next-any = Dann: jede
caption-tucked = { $label }: { $count } von 4
caption-redeal = Neu geben
caption-redeals =
    { $count ->
        [0] Verbraucht
       *[other] { $count }× neu geben
    }
