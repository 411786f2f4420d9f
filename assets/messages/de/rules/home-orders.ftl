course-written =
    { $suits } in der Reihenfolge { LIST($ranks, type: "unit", style: "short") }{ $isOpen ->
        [true] , von der jeweils ersten Karte an
       *[false] { "" }
    }
course-there-and-back = { $suits } { FORM($first, article: "vom") } hinauf bis { FORM($last, article: "zum") } und dann, wieder ab { FORM($last, article: "einem") }, zurück bis { FORM($first, article: "zum") }
foundations-order-ends =
    { $repeats ->
        [true] Die Reihenfolge beginnt von vorn, bis der Stapel { count-cards } enthält.
       *[false] Ein vollständiger Stapel enthält { count-cards }.
    }
foundations-order-repeats-freely = Die Reihenfolge beginnt von vorn, sooft die Karten es erlauben.
foundations-order-detail = besondere Reihenfolge
foundations-whole =
    { $foundations ->
        [1] Der nächste Zielstapel nimmt
       *[other] Die anderen { SPELL($foundations) } nehmen jeweils
    } nur eine fertige Folge aus dem Tableau auf, in einem Zug: { $course }.
foundations-reversible = Stattdessen dürfen auch alle absteigend gebaut werden: Die erste Karte, die du auf eine Grundkarte legst, entscheidet für alle.
foundations-reversible-detail = Richtung nach Wahl
foundations-kind-reversible = { $suits }, nach Wahl alle auf- oder alle absteigend
prompt-direction = Die erste Karte auf einer Grundkarte entscheidet, ob alle Zielstapel steigen oder fallen.
building-keeps-direction = An eine einzelne Karte passt beides, aber ab zwei Karten muss ein Stapel seine Richtung beibehalten.
building-keeps-direction-trait = { $order } anlegen, eine Richtung je Stapel
refusal-turns-back = Ein Stapel muss seine Richtung beibehalten.
foundations-distinct-suits = Die { FORM($rank, form: "plural") }, mit denen sie beginnen, müssen alle verschiedene Farben haben.
own-suit-rule = Nur { $suit } kommt auf den Zielstapel. Jede Karte dieser Farbe darf ihn beginnen, danach wird er aufsteigend gebaut.
own-suit-idle = Für { $suit }karten gelten diese Regeln nicht: Sie dürfen nur auf den Zielstapel, und an sie wird nichts angelegt.
own-suit-gist = { $suit } ausgraben und die anderen Farben ordnen
own-suit-kind = nur für { $suit }
place-suit = { $suit }
refusal-suit-goes-home = { $suit }karten dürfen nur auf den Zielstapel.
refusal-misfit-of-other-suits = Diese Karte passt dort nicht.
