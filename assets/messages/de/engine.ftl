place-discards = Abwurf
place-king-to-ace = { $king }–{ $ace }
place-run = Folge
place-any = Jede
place-choose = Wählen
place-dealt-later = Später
place-up-to = Bis { $rank }
place-direction =
    { $direction ->
        [down] Abwärts
       *[up] Aufwärts
    }
place-leaps =
    { $direction ->
        [down] Je −{ $step }
       *[up] Je +{ $step }
    }
place-hour =
    { $rank ->
        [A] Asse
        [J] Buben
        [Q] Damen
        [K] Könige
       *[other] { $number }er
    }
notation-not-a-move = Das ist kein Zug. Züge sehen so aus: s, w-t3, t2-t5:3 oder t1+t4.
notation-no-such-pile = Dieses Spiel hat keinen Stapel { $pile }.
notation-bad-count = Ein Zug kann nicht { $count } Karten bewegen.
deal-pile-count = Die Verteilung hat { $count } Stapel statt { $due }.
deal-card-list =
    { $isCut ->
        [true] { $cards } und weitere
       *[false] { $cards }
    }
deal-wrong-cards =
    Die Verteilung muss jede der { $count } Karten des Spiels enthalten. { $fault ->
        [extra] Zu viel: { $extra }.
        [missing] Es fehlt: { $missing }.
       *[both] Zu viel: { $extra }. Es fehlt: { $missing }.
    }
counted-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
deal-pile-size = Stapel { $pile } enthält { counted-cards }, bekommt beim Geben aber { $due }.
deal-cell-count = Die Zellen enthalten { counted-cards }, bekommen beim Geben aber { $due }.
deal-home-count = Die Zielstapel enthalten { counted-cards }, bekommen beim Geben aber { $due }.
deal-home-card = { $card } kann nicht auf { $pile } gegeben werden.
deal-wrong-ends = Die Verteilung muss mit QH beginnen und mit KH enden, nicht mit { $first } und { $last }.
deal-wrong-throne = Beide Pik-Könige müssen auf t1 gegeben werden.
deal-too-many-piles = „{ $key }“ nennt { $count } Stapel, aber das Spiel hat { $due }.
deal-not-a-line = Das ist keine Stellungszeile: { $cause }
deal-no-stock = „stock“ nennt Karten, aber das Spiel hat keinen Talon.
deal-not-a-card = „{ $text }“ in Stapel { $pile } ist keine Karte.
position-pile-overfull =
    Stapel { $pile } hat Platz für { $most ->
        [one] { $most } Karte
       *[other] { $most } Karten
    }, enthält aber { $count }.
position-gone-from-under = Platz { $pile } ist leer, obwohl ihn noch eine Karte bedeckt.
position-card-misplaced = { $card } kann in Stapel { $pile } nicht an dieser Stelle liegen.
position-part-run = Zielstapel { $pile } nimmt nur eine vollständige Folge auf.
position-no-base = Ein Zielstapel muss eine Karte enthalten, oder „baseRank“ muss den Grundwert nennen.
position-stock-overfull = Talon und Ablage enthalten zu viele Karten: { $count }, und das Spiel gibt ihnen { $most }.
position-disorder = In Stapel { $pile } liegen mehr Karten verdeckt oder außer der Reihe, als im Spiel möglich ist.
position-none-face-down = In Stapel { $pile } liegt eine Karte verdeckt, aber dieses Spiel gibt keine verdeckt.
position-top-face-down = Die oberste Karte von Stapel { $pile } kann nicht verdeckt liegen.
position-pass = „pass“ darf in diesem Spiel höchstens { $most } sein.
position-redeals = „redeals“ darf in diesem Spiel höchstens { $most } sein.
position-no-counter = Dieses Spiel hat keinen Zähler „{ $name }“.
position-no-waste = „waste“ nennt Karten, aber das Spiel hat keine Ablage.
game-unknown = Es gibt kein Spiel mit der Kennung „{ $id }“.
game-newer-rules = Diese Partie { $game } wurde nach den Regeln einer neueren Version von Baize gespielt.
