tour-name =
    { $tour ->
       *[klondike] Der Klondike-Pfad
        [golf] Auf und ab
        [cells] Von Zelle zu Zelle
        [pairs] Immer zu zweit
        [spider] Ins Netz
        [yukon] Der hohe Norden
    }
tour-about =
    { $tour ->
       *[klondike] Eine Auslage und ein immer geizigerer Talon.
        [golf] Schnelle Spiele: einen Wert höher oder tiefer.
        [cells] Alle Karten im Blick und etwas Platz zum Denken.
        [pairs] Räume den Tisch Paar für Paar ab.
        [spider] Von einer Farbe bis zu allen vier.
        [yukon] Kein Talon, und jede offene Karte zieht.
    }
tour-stop =
    { $game ->
       *[klondike] Zum Einstieg: Ziehe je eine Karte, sooft du willst.
        [klondike-draw-3] Jetzt ziehst du je drei: Die meisten sind unerreichbar.
        [klondike-turn-three] Genauso, aber mit nur drei Durchgängen.
        [klondike-vegas] Je eine Karte, nur ein Durchgang, und es geht um Spielgeld.
        [tripeaks] Zum Einstieg: drei Gipfel, je einen Wert höher oder tiefer.
        [relaxed-golf] Jetzt sieben Spalten, in denen alle Karten offen liegen.
        [golf] Genauso, aber zwischen König und Ass geht es nicht weiter.
        [black-hole] Kein Talon: Das ganze Deck muss in einer Folge weg.
        [freecell] Zum Einstieg: vier freie Zellen, fast immer lösbar.
        [bakers-game] Dieselbe Auslage, aber du legst in gleicher Farbe an.
        [eight-off] Dafür acht Zellen, aber nur Könige auf freie Plätze.
        [seahaven-towers] Wieder vier Zellen, mit zehn kürzeren Stapeln.
        [relaxed-pyramid] Zum Einstieg: Paare mit Summe 13 räumen die Pyramide ab.
        [pyramid] Jetzt muss auch der Talon abgeräumt werden.
        [monte-carlo] Nachbarn gleichen Werts, in einem Raster, das aufrückt.
        [nestor] Wieder gleiche Werte, am Ende von acht offenen Spalten.
        [spider-1-suit] Zum Einstieg: acht Folgen von König bis Ass, alle in Pik.
        [spider-2-suits] Herz kommt dazu. Nur farbreine Folgen ziehen gemeinsam.
        [relaxed-spider] Alle vier Farben, aber Geben geht auch bei leerer Spalte.
        [spider] Das Original: Belege vor dem Geben jeden freien Platz.
        [moosehide] Zum Einstieg: absteigend an jede andere Farbe anlegen.
        [yukon] Jetzt müssen Rot und Schwarz abwechseln.
        [alaska] In gleicher Farbe anlegen, aber auf- oder absteigend.
        [russian-solitaire] Farbrein und nur absteigend. Wenige Partien gehen auf.
    }
