### This translation is model-made. It says "du" to the player.
###
### stock Talon · waste Ablage · foundation Zielstapel · home ins Ziel · tableau Tableau
### column Spalte · pile Stapel · cell Zelle · reserve Reserve · space freier Platz · gap Lücke
### rank Wert · base rank Grundwert · suit Farbe · alternating colours Farbwechsel · deck Deck
### run Folge · set Satz · build anlegen (tableau), bauen (foundations) · discard abwerfen
### draw ziehen · deal (verb) geben · redeal neu geben, Neuverteilung · pass Durchgang
### game (its rules) Spiel · game or deal (as played) Partie · deal (its cards) Verteilung
### hint Tipp · solver Löser · winnable lösbar · assisted mit Hilfe · review Analyse
### daily challenge Tagesaufgabe · award Erfolg · streak Serie · bankroll Konto

game-name =
    { $id ->
        [id-klondike-draw-3] Klondike (3 ziehen)
        [id-klondike-vegas] Vegas-Klondike
        [id-klondike-turn-three] Dreier-Klondike
        [id-klondike-thoughtful] Offenes Klondike
        [id-double-klondike] Doppel-Klondike
        [id-double-klondike-draw-3] Doppel-Klondike (3 ziehen)
        [id-double-klondike-deep] Doppel-Klondike (tief)
        [id-triple-klondike] Dreifach-Klondike
        [id-triple-klondike-draw-3] Dreifach-Klondike (3 ziehen)
        [id-quadruple-klondike] Vierfach-Klondike
        [id-quadruple-klondike-draw-3] Vierfach-Klondike (3 ziehen)
        [id-casino-klondike] Casino-Klondike
        [id-big-harp] Große Harfe
        [id-gold-mine] Goldmine
        [id-gold-rush] Goldrausch
        [id-spider-1-suit] Spider (1 Farbe)
        [id-spider-2-suits] Spider (2 Farben)
        [id-spider-3-suits] Spider (3 Farben)
        [id-spider-4-decks] Spider (4 Decks)
        [id-relaxed-spider] Spider (locker)
        [id-big-spider] Riesen-Spider
        [id-big-spider-1-suit] Riesen-Spider (1 Farbe)
        [id-big-spider-2-suits] Riesen-Spider (2 Farben)
        [id-scorpion] Skorpion
        [id-scorpion-ii] Skorpion II
        [id-double-scorpion] Doppel-Skorpion
        [id-triple-scorpion] Dreifach-Skorpion
        [id-wasp] Wespe
        [id-wasp-ii] Wespe II
        [id-black-widow] Schwarze Witwe
        [id-will-o-the-wisp] Irrlicht
        [id-freecell-3-cells] FreeCell (3 Zellen)
        [id-freecell-2-cells] FreeCell (2 Zellen)
        [id-freecell-1-cell] FreeCell (1 Zelle)
        [id-freecell-no-cells] FreeCell (ohne Zellen)
        [id-relaxed-freecell] FreeCell (locker)
        [id-double-freecell] Doppel-FreeCell
        [id-triple-freecell] Dreifach-FreeCell
        [id-bakers-game] Bakers Spiel
        [id-eight-off] Acht aus
        [id-seahaven-towers] Seahaven-Türme
        [id-penguin] Pinguin
        [id-stalactites] Stalaktiten
        [id-pyramid] Pyramide
        [id-relaxed-pyramid] Pyramide (locker)
        [id-double-pyramid] Doppel-Pyramide
        [id-two-pyramids] Zwei Pyramiden
        [id-giza] Gizeh
        [id-triangle] Dreieck
        [id-fourteen] Vierzehn
        [id-the-wish] Wunsch
        [id-perpetual-motion] Perpetuum mobile
        [id-relaxed-golf] Golf (locker)
        [id-double-golf] Doppel-Golf
        [id-black-hole] Schwarzes Loch
        [id-worm-hole] Wurmloch
        [id-thieves] Diebe
        [id-double-yukon] Doppel-Yukon
        [id-triple-yukon] Dreifach-Yukon
        [id-quadruple-yukon] Vierfach-Yukon
        [id-russian-solitaire] Russische Patience
        [id-australian-patience] Australische Patience
        [id-forty-thieves] Vierzig Räuber
        [id-sixty-thieves] Sechzig Räuber
        [id-eighty-thieves] Achtzig Räuber
        [id-forty-and-eight] Vierzig und Acht
        [id-congress] Kongress
        [id-red-and-black] Rot und Schwarz
        [id-double-canfield] Doppel-Canfield
        [id-rainbow] Regenbogen
        [id-chameleon] Chamäleon
        [id-eagle-wing] Adlerflügel
        [id-blue-moon] Blauer Mond
        [id-red-moon] Roter Mond
        [id-aces-up] Asse hoch
        [id-clock] Uhr
        [id-grandfathers-clock] Großvaters Uhr
        [id-accordion] Akkordeon
        [id-calculation] Rechenexempel
        [id-osmosis] Osmose
        [id-four-seasons] Vier Jahreszeiten
        [id-carpet] Teppich
        [id-windmill] Windmühle
        [id-odd-and-even] Gerade und Ungerade
        [id-mount-olympus] Olymp
        [id-aces-and-kings] Asse und Könige
        [id-tournament] Turnier
        [id-salic-law] Salisches Gesetz
        [id-royal-marriage] Königliche Hochzeit
        [id-poker-squares] Poker-Quadrat
        [id-cribbage-squares] Cribbage-Quadrat
        [id-napoleons-tomb] Napoleons Grab
        [id-braid] Zopf
        [id-maze] Irrgarten
        [id-wall] Mauer
        [id-diamond-mine] Diamantenmine
        [id-german-patience] Deutsche Patience
        [id-bakers-dozen] Bäckerdutzend
        [id-bakers-dozen-2-decks] Bäckerdutzend (2 Decks)
        [id-spanish-patience] Spanische Patience
        [id-spanish-patience-ii] Spanische Patience II
        [id-castles-in-spain] Burgen in Spanien
        [id-portuguese-solitaire] Portugiesische Patience
        [id-scotch-patience] Schottische Patience
        [id-beleaguered-castle] Belagerte Burg
        [id-streets-and-alleys] Straßen und Gassen
        [id-citadel] Zitadelle
        [id-fortress] Festung
        [id-chessboard] Schachbrett
        [id-exiled-kings] Verbannte Könige
        [id-la-belle-lucie] Schöne Lucie
        [id-fan] Fächer
        [id-house-in-the-wood] Haus im Wald
        [id-crescent] Halbmond
        [id-flower-garden] Blumengarten
        [id-king-albert] König Albert
        [id-frog] Frosch
        [id-terrace] Terrasse
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] Solitär; Kleine Harfe
        [id-spider] Spinne; Spider Solitär
        [id-spiderette] Kleine Spinne
        [id-bakers-game] Bäckerspiel
        [id-tripeaks] Drei Gipfel
        [id-forty-thieves] Vierzig Diebe; 40 Räuber; Napoleon auf St. Helena
        [id-montana] Lücken; Lückenpatience
        [id-clock] Uhrenpatience
        [id-accordion] Ziehharmonika
        [id-calculation] Kalkulation
        [id-bakers-dozen] Bäckers Dutzend
        [id-beleaguered-castle] Belagerte Festung
        [id-cruel] Grausam
        [id-crescent] Mondsichel
       *[other] { "" }
    }
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks ->
        [one] { $decks } Deck
       *[other] { $decks } Decks
    }
game-family-and-decks = { $family } · { game-decks }
family-klondike = Klondike
family-spider = Spider
family-freecell = FreeCell
family-pairing = Paare
family-golf = Golf
family-yukon = Yukon
family-forty-thieves = Vierzig Räuber
family-canfield = Canfield
family-gypsy = Gypsy
family-bakers-dozen = Bäckerdutzend
family-beleaguered-castle = Belagerte Burg
family-fan = Fächer
family-montana = Montana
family-numerica = Numerica
family-raglan = Raglan
family-terrace = Terrasse
family-other = Sonstige
house-rule-draw = { $draw } ziehen
house-rule-passes =
    { $passes ->
        [unlimited] beliebig viele Durchgänge
        [one] { $passes } Durchgang
       *[other] { $passes } Durchgänge
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = { $game } hat keine Ablage und daher keine Hausregeln.
house-rule-no-draw = Bei { $game } wird immer eine Karte gezogen.
