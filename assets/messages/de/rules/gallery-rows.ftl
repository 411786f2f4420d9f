gallery-rows-goal = Wirf die Asse ab, und vervollständige jeden Platz in den Reihen mit seinen { count-cards-dative }.
shape-gallery = { count-rows-in-case } zu { SPELL($columns) } Plätzen mit je einer offenen Karte
dealing-row-starters = Der erste Platz jeder Reihe bekommt eine Karte des Werts, mit dem diese Reihe beginnt.
gallery-rows-heap-set-up = Der Zielstapel, auf den die Asse abgeworfen werden, ist anfangs leer.
gallery-rows-course =
    { $row ->
        [1] in der ersten Reihe
        [2] in der zweiten
        [3] in der dritten
       *[other] in der vierten
    } { LIST($ranks, type: "unit", style: "narrow") }
gallery-rows-rule = Baue jeden Platz { $order }: { LIST($courses) }.
gallery-rows-starting = Auf einen leeren Platz darf nur der Anfangswert seiner Reihe, in beliebiger Farbe. Anlegen darfst du nur, wenn die unterste Karte diesen Wert hat: Jede andere liegt dort bloß im Weg.
gallery-rows-free = Die oberste Karte jedes Platzes darf bewegt werden, immer einzeln.
gallery-rows-swaps = Zwei einzeln liegende Karten in den Reihen dürfen die Plätze tauschen, wenn jede in der Reihe landet, die mit ihrem Wert beginnt. Ziehe dazu die eine auf die andere.
gallery-rows-aces = Jedes freie Ass darf auf den Zielstapel abgeworfen werden.
gallery-rows-reserve = Auch die oberste Karte jedes Reservestapels ist frei.
gallery-rows-reserve-refills = Ein geleerter Reservestapel bekommt sofort { count-cards } aus dem Talon.
gallery-rows-reserve-waits = Ein geleerter Reservestapel wartet auf das nächste Geben.
gallery-rows-parking = Ist der Talon leer, nimmt ein leerer Reservestapel eine beliebige freie Karte auf.
gallery-rows-needs-full-rows = Solange ein Platz in den Reihen leer ist, darfst du nicht geben.
gallery-rows-gist = Reihen { FORM($order, form: "brief") } bauen
gallery-rows-swaps-detail = mit Tausch
gallery-rows-parking-detail = Plätze öffnen spät
gallery-rows-full-rows-detail = Geben nur bei vollen Reihen
gallery-rows-swaps-trait = einzelne Karten dürfen tauschen
gallery-rows-no-swaps-trait = Karten tauschen nie
gallery-rows-parking-trait = die Reserve nimmt am Ende Karten auf
gallery-rows-no-parking-trait = die Reserve nimmt nie Karten auf
gallery-rows-any-time-trait = Geben ist jederzeit erlaubt
gallery-rows-refills-trait = die Reserve füllt sich auf
gallery-rows-waits-trait = die Reserve wartet auf das nächste Geben
goal-gallery-trait = gewonnen, wenn die Reihen vollständig sind
dealing-row-starters-trait = jede Reihe ist schon begonnen
score-gallery = jedes abgeworfene Ass und jede Karte, die du in den Reihen einordnest
caption-complete = Fertig
hint-starts-place = Beginnt einen Platz mit { FORM($card, article: "dem") }
hint-swaps = Vertauscht { FORM($card, article: "den") } und { FORM($other, article: "den") }
refusal-place-misfit = Diese Karte passt dort nicht.
refusal-row-starts-with = In dieser Reihe kann nur { $wanted } einen Platz beginnen.
refusal-place-blocked = { CAPITALISE(FORM($card, article: "der")) } kann in dieser Reihe keinen Platz beginnen, daher passt nichts darauf.
refusal-no-parking = Nur ein leerer Reservestapel nimmt eine Karte auf, und erst, wenn der Talon leer ist.
refusal-empty-place-blocks = Belege vor dem Geben jeden Platz in den Reihen.
