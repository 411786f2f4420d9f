buried-draws-rule = { CAPITALISE($often) } je Partie darfst du, wann du willst, eine bedeckte Karte aus ihrem Stapel herausziehen und sofort spielen, auf einen Zielstapel oder einen anderen Stapel. Die übrigen Karten behalten ihre Reihenfolge. Ziehe die Karte dazu mit der Maus: Ein Klick verbraucht dieses Recht nie.
buried-draws-often = { count-times }
buried-draws-detail =
    { $count ->
        [one] eine bedeckte Karte ziehen
       *[other] { SPELL($count) } bedeckte Karten ziehen
    }
buried-draws-none-trait = bedeckte Karten bleiben liegen
prompt-buried-draws =
    { $count ->
        [one] Du darfst noch eine bedeckte Karte herausziehen.
       *[other] Du darfst noch { $count } bedeckte Karten herausziehen.
    }
hint-draws-buried = Zieht { FORM($card, article: "den") } aus dem Stapel heraus
refusal-no-buried-draws = In diesem Spiel darf keine bedeckte Karte herausgezogen werden.
refusal-no-buried-draws-left = Du darfst keine bedeckte Karte mehr herausziehen.
refusal-not-buried = Dort liegt keine bedeckte Tableaukarte.
refusal-buried-draw-target = Eine bedeckte Karte muss auf einen Zielstapel oder einen anderen Stapel.
refusal-buried-draw-misfit = Eine bedeckte Karte darf nur dorthin gezogen werden, wo sie passt.
