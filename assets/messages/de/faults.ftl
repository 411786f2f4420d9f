fault-needs = „{ $field }“ braucht { LIST($others, type: "disjunction") }.
fault-excludes = „{ $field }“ verträgt sich nicht mit { $other }.
fault-at-most = „{ $field }“ darf höchstens { $most } sein.
fault-repeats = „{ $field }“ nennt { $value } zweimal.
fault-too-few-cards = „{ $field }“ verlangt Karten, die es im Spiel nicht gibt.
fault-hidden-top = „{ $field }“ gibt eine freie Karte verdeckt, und nichts würde sie aufdecken.
fault-face-down = „{ $field }“ muss offen gegeben werden, um zu { $other } zu passen.
fault-face-up = „{ $field }“ muss aus mindestens zwei Karten bestehen, alle verdeckt, um zu { $other } zu passen.
fault-no-short-row = „{ $field }“ braucht einen Talon, der erst volle Reihen und dann eine kurze gibt.
fault-empty-places = „{ $field }“ muss { $count } leere Plätze nennen.
fault-king-piles = „{ $field }“ muss { $count } Stapel nennen, einen je König, und nur dem ersten eine einzelne Karte geben.
fault-empty-place = „{ $field }“ muss jedem Platz dieser Form eine Karte geben.
fault-line = „{ $field }“ muss einzelne offene Karten an den Anfang der Reihe geben und danach nichts mehr.
fault-places =
    { $count ->
        [one] „{ $field }“ muss den einen Platz der Form nennen.
       *[other] „{ $field }“ muss die { $count } Plätze der Form nennen.
    }
fault-pile-too-long =
    „{ $field }“ darf in diesem Spiel höchstens { $most ->
        [one] eine Karte
       *[other] { $most } Karten
    } auf einen Stapel geben.
fault-no-room = „{ $field }“ hat Platz für { $room } der { $count } Karten des Spiels.
fault-too-many-piles = „{ $field }“ ergibt insgesamt { $count } Stapel, und ein Spiel darf höchstens { $most } haben.
fault-deals-too-many =
    { $hasStock ->
        [true] „{ $field }“ gibt { $count } Karten, sodass von den { $cards } des Spiels keine für den Talon bleibt.
       *[false] „{ $field }“ gibt { $count } Karten, aber das Spiel hat nur { $cards }.
    }
fault-deals-too-few = „{ $field }“ gibt { $count } der { $cards } Karten des Spiels, und für den Rest fehlt ein Talon.
fault-not-rules = Das sind keine Spielregeln.
fault-unknown = „{ $field }“ ist keine Regel, die Baize kennt.
fault-missing = „{ $field }“ fehlt.
fault-at-least = „{ $field }“ muss mindestens { $least } sein.
fault-one-of = „{ $field }“ muss { LIST($values, type: "disjunction") } sein.
fault-invalid = „{ $field }“ kann diesen Wert nicht haben.
