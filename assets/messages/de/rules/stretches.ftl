stretches-total-rule = Wirf einen zusammenhängenden Abschnitt aus mindestens zwei Karten mit der Summe { LIST($totals, type: "disjunction") } ab. Ein Ass zählt 1, Bube, Dame und König zählen je 10. Danach rückt die Reihe auf.
stretches-between-rule =
    { $cards ->
        [1] Wirf eine Karte ab
        [2] Wirf eine Karte oder zwei nebeneinanderliegende ab
       *[other] Wirf bis zu { count-cards } ab, die nebeneinanderliegen
    }, wenn die Karten links und rechts davon in Farbe oder Wert übereinstimmen. Danach rückt die Reihe auf.
stretches-picking =
    { $by ->
        [between] Wähle die erste und die letzte Karte, die du abwerfen willst. Könnte eine Karte allein oder mit ihrer Nachbarin gehen, wähle sie ein zweites Mal, um sie allein abzuwerfen.
       *[total] Wähle die erste und die letzte Karte des Abschnitts.
    }
stretches-total-gist = Abschnitte einer Reihe mit der Summe { LIST($totals, type: "disjunction") } abwerfen
stretches-between-gist = abwerfen, was zwischen gleichen Farben oder Werten liegt
stretches-royal-goal = Bringe Herz-Dame und Herz-König zusammen, indem du alle Karten zwischen ihnen abwirfst.
dealing-royal-ends = Die Herz-Dame wird immer zuerst gegeben, der Herz-König zuletzt.
dealing-royal-ends-trait = Herz-Dame und Herz-König bilden die Enden
refusal-no-stretches = In diesem Spiel werden keine Abschnitte abgeworfen.
refusal-stretch-of-one = Ein Abschnitt reicht von einer Karte zu einer anderen.
refusal-not-in-line = Nur Karten der Reihe lassen sich abwerfen.
refusal-line-is-fixed = Karten wechseln in der Reihe nie den Platz.
refusal-wrong-total = Ein Abschnitt braucht mindestens zwei Karten mit der Summe { LIST($totals, type: "disjunction") }.
refusal-stretch-too-long = Du darfst höchstens { count-cards } auf einmal abwerfen.
refusal-not-between = Die Karten links und rechts davon müssen in Farbe oder Wert übereinstimmen.
