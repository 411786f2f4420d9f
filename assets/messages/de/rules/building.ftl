building-rule = Im Tableau legst du { $order } an: { CAPITALISE($example) }.
building-turns = Ein Stapel darf bei jeder Karte die Richtung wechseln.
building-drawn-only =
    { $source ->
        [hand] Nur die gezogene Karte darf dort angelegt werden.
       *[waste] Nur die oberste Karte der Ablage darf dort angelegt werden.
    }
building-anything = Jede Karte darf auf jeden Tableaustapel, ohne Rücksicht auf Wert und Farbe.
building-anything-drawn =
    { $source ->
        [hand] Die gezogene Karte
       *[waste] Die oberste Karte der Ablage
    } darf auf jeden Tableaustapel, ohne Rücksicht auf Wert und Farbe. Von dort kann eine Karte nur noch auf einen Zielstapel, und nur, solange sie oben liegt.
building-free-uncovered = Eine Tableaukarte ist spielbar, sobald keine andere mehr auf ihr liegt.
building-free-uncovered-turns = Eine Tableaukarte wird aufgedeckt und ist spielbar, sobald keine andere mehr auf ihr liegt.
building-free-all = Jede Tableaukarte ist spielbar.
building-free-tops = Die oberste Karte jedes Tableaustapels ist spielbar.
building-none = Angelegt wird dort nie.
building-gist = { FORM($order, form: "brief") } anlegen
building-equal-rank-gist = die vier Karten jedes Werts sammeln
building-anything-gist = Karten parken, bis sie ins Ziel können
building-detail = { FORM($order, form: "brief") } anlegen
building-trait = { $order } anlegen
building-none-trait = kein Anlegen
building-anything-trait = jede Karte darf auf jeden Stapel
building-anything-drawn-trait = die gezogene Karte darf auf jeden Stapel
groups-single = Nur die oberste Karte eines Stapels darf bewegt werden, immer eine nach der anderen.
groups-run = Aneinander angelegte Karten bilden eine Folge. Du darfst die oberste Karte eines Stapels bewegen oder die oben liegende Folge, ganz oder zum Teil, und zwar überallhin, wo die erste Karte der Gruppe passt.
groups-suit-run = Die oberste Karte eines Stapels darf immer bewegt werden. Mehrere Karten ziehen nur gemeinsam, wenn sie eine Folge in gleicher Farbe bilden.
groups-color-run = Die oberste Karte eines Stapels darf immer bewegt werden. Mehrere Karten ziehen nur gemeinsam, wenn sie eine ganz rote oder ganz schwarze Folge bilden.
groups-alternate-run = Die oberste Karte eines Stapels darf immer bewegt werden. Mehrere Karten ziehen nur gemeinsam, wenn sie eine Folge im Farbwechsel bilden.
groups-loose = Jede offene Karte darf bewegt werden, wie tief sie auch liegt. Die Karten auf ihr ziehen mit und müssen nicht geordnet sein.
groups-top-or-pile = Du darfst die oberste Karte eines Stapels bewegen oder den ganzen Stapel, wenn er eine einzige Folge bildet, aber nie nur einen Teil davon.
groups-pile = Im Tableau darf nur ein ganzer Stapel umgelegt werden, und er muss eine einzige Folge bilden.
groups-equal-rank = Karten gleichen Werts, die oben auf einem Stapel liegen, dürfen gemeinsam ziehen.
groups-one-way = Eine Folge muss durchgehend in eine Richtung laufen.
groups-by-space =
    Karten ziehen einzeln. Zur Abkürzung darfst du eine Folge auf einmal bewegen, wenn der Platz reicht, um es Karte für Karte zu tun: { $room ->
        [cells] eine Karte mehr, als Zellen leer sind.
        [spaces] zwei Karten bei einem leeren Stapel, vier bei zweien und so weiter.
       *[both] eine Karte mehr, als Zellen leer sind, verdoppelt für jeden leeren Stapel.
    }
groups-by-space-target = Ein leerer Stapel, auf den du ziehst, zählt nicht mit.
groups-loose-detail = jede offene Karte zieht
groups-suit-run-detail = Folgen ziehen farbrein
groups-single-detail = Karten ziehen einzeln
groups-single-trait = Karten ziehen nur einzeln
groups-run-trait = jede Folge zieht
groups-suit-run-trait = nur Folgen in gleicher Farbe ziehen
groups-color-run-trait = nur ganz rote oder ganz schwarze Folgen ziehen
groups-alternate-run-trait = nur Folgen im Farbwechsel ziehen
groups-by-space-trait = Folgen ziehen nur, soweit der Platz reicht
groups-loose-trait = jede offene Karte zieht
groups-top-or-pile-trait = oberste Karten oder ganze Stapel ziehen
groups-pile-trait = nur ganze Stapel ziehen

## A $filler is always the subject. A $rule is a main clause, so that it can follow a colon.

spaces-filler-rank = { FORM($rank, article: "ein") }
spaces-filler-below-base = eine Karte direkt unter dem Grundwert
spaces-filler-any = jede Karte
spaces-an-empty-pile =
    { $case ->
        [accusative] einen leeren Stapel
       *[other] ein leerer Stapel
    }
spaces-the-space =
    { $case ->
        [accusative] den freien Platz
       *[other] der freie Platz
    }
spaces-stay-empty = { $space } bleibt leer
spaces-from-waste = { $space } darf nur von der Ablage belegt werden
spaces-from-waste-with = auf { FORM($space, case: "accusative") } darf { $filler }, aber nur von der Ablage
spaces-take-any =
    { $takesGroup ->
        [true] auf { FORM($space, case: "accusative") } darf jede Karte und jede bewegliche Gruppe
       *[false] auf { FORM($space, case: "accusative") } darf jede Karte
    }
spaces-take-only =
    { $takesGroup ->
        [true] auf { FORM($space, case: "accusative") } darf nur { $filler }, allein oder an der Spitze einer Gruppe
       *[false] auf { FORM($space, case: "accusative") } darf nur { $filler }
    }
spaces-take-one = { $rule }, aber immer nur einzeln, nie als Gruppe
spaces-reserve-first = solange die Reserve Karten hat, dürfen nur diese auf { FORM($space, case: "accusative") }. Danach gilt: { CAPITALISE($rule) }
spaces-rule = { CAPITALISE($rule) }.
spaces-rule-after-refills = Gibt es keine Karte zum Auffüllen, gilt: { CAPITALISE($rule) }.
spaces-as-building = Ein leerer Stapel wird ebenso belegt.
spaces-rank-detail = { FORM($rank, form: "plural") } auf freie Plätze
spaces-refill-only-trait = freie Plätze belegst du nicht selbst
spaces-stay-empty-trait = freie Plätze bleiben leer
spaces-from-waste-trait = freie Plätze werden nur von der Ablage belegt
spaces-reserve-first-trait = freie Plätze werden zuerst aus der Reserve belegt
spaces-take-one-trait = auf einen freien Platz darf nur eine einzelne Karte
spaces-take-any-trait = jede Karte darf auf einen freien Platz
spaces-take-only-trait = nur { $filler } darf auf einen freien Platz
refusal-not-a-run =
    Karten ziehen nur gemeinsam, wenn sie { $link ->
        [rank] den gleichen Wert haben
        [suit-or-rank] den gleichen Wert haben oder eine Folge in gleicher Farbe bilden
        [suit] eine Folge in gleicher Farbe bilden
        [color] eine ganz rote oder ganz schwarze Folge bilden
        [alternate] eine Folge im Farbwechsel bilden
        [other-suit] eine Folge bilden und jede auf einer anderen Farbe liegt
       *[any] eine Folge bilden
    }.
refusal-whole-pile-only = Nur ein ganzer Stapel lässt sich bewegen.
refusal-top-or-pile = Bewege die oberste Karte oder den ganzen Stapel, nicht einen Teil davon.
refusal-too-few-spaces =
    Der Platz reicht nur für { $room ->
        [one] eine Karte
       *[other] { $room } Karten
    } auf einmal.
refusal-home-only = Reservekarten dürfen nur auf die Zielstapel.
refusal-from-waste-only = Nur die gezogene Karte darf ins Tableau.
refusal-no-building = In diesem Spiel wird nicht angelegt.
refusal-space-misfit = Auf einen freien Platz darf nur { $wanted }.
refusal-space-from-waste = Auf einen freien Platz darf nur die gezogene Karte.
refusal-space-from-reserve = Solange die Reserve reicht, dürfen nur ihre Karten auf einen freien Platz.
refusal-space-takes-one = Auf einen freien Platz darf nur eine einzelne Karte.
