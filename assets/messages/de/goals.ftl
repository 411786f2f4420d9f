challenge-tier =
    { $tier ->
        [quick] Schnell
        [hard] Schwer
       *[main] Standard
    }
challenge-tier-long =
    { $tier ->
        [quick] Schnelle Aufgabe
       *[hard] Schwere Aufgabe
    }
challenge-play =
    { $tier ->
        [quick] Schnelle Aufgabe
        [hard] Schwere Aufgabe
       *[main] Standardaufgabe
    }
challenge-named-card = { FORM($card, article: "den") }
challenge-goal-cards = Bringe { LIST($cards) } ins Ziel
challenge-goal-rank = Bringe alle vier { FORM($rank, form: "plural") } ins Ziel
challenge-goal-free = Lege { FORM($card, article: "den") } frei
challenge-goal-score = Erziele { $score } Punkte
challenge-goal-run = Spiele { $cards } Karten in Folge, ohne zu ziehen
challenge-goal-moves = Bringe { $cards } Karten in { $moves } Zügen ins Ziel
challenge-goal-win-moves = Gewinne in höchstens { $moves } Zügen
challenge-goal-passes =
    { $passes ->
        [1] Bringe { $cards } Karten in einem Talondurchgang ins Ziel
       *[other] Bringe { $cards } Karten in { $passes } Talondurchgängen ins Ziel
    }
challenge-goal-win = Gewinne die Partie
challenge-progress-home = { $done } von { $needed } im Ziel
challenge-progress-free =
    { $left ->
        [0] Freigelegt
        [one] { $left } Karte darauf
       *[other] { $left } Karten darauf
    }
challenge-progress-score = { $done } von { $needed } Punkten
challenge-progress-run = { $done } von { $needed } in Folge
challenge-progress-moves =
    { $left ->
        [one] Noch { $left } Zug
       *[other] Noch { $left } Züge
    }
challenge-goal-region = Aufgabe
challenge-goal-spoken = Deine Aufgabe: { $goal }.
challenge-progress-spoken = { $progress }.
challenge-met = Aufgabe gelöst
challenge-met-spoken = Du hast die Aufgabe gelöst.
challenge-is-met = Die Aufgabe ist gelöst.
challenge-lost-mark = Außer Reichweite
challenge-lost = Die Aufgabe ist nicht mehr zu schaffen.
challenge-lost-why =
    { $why ->
        [moves] Es bleiben zu wenige Züge.
        [passes] Der Talon wurde zu oft umgedreht.
       *[other] Von Anfang an ist sie lösbar.
    }
challenge-no-solver = Der Löser spielt nur auf Sieg, und diese Aufgabe hat ein eigenes Ziel.
