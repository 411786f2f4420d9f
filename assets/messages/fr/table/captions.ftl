caption-count = { NUMBER($count) }
caption-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
caption-deals =
    { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
caption-passes =
    { $count ->
        [one] +{ $count } passage
       *[other] +{ $count } passages
    }
caption-last-pass = Dernier tour
caption-next = Attend { $rank }
caption-next-either = { $rank } ou { $other }
caption-next-any = Toute carte
caption-tucked = { $label } : { $count } sur 4
caption-redeal = Redonner
caption-redeals =
    { $count ->
        [0] 0 redonne
        [one] { $count } redonne
       *[other] { $count } redonnes
    }
