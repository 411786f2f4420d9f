free-ends-columns = Die erste und die letzte Karte jeder Spalte sind frei und dürfen nur auf die Zielstapel. Angelegt wird in den Spalten nie.
free-ends-columns-gist = von beiden Enden jeder Spalte spielen
free-ends-columns-trait = beide Enden einer Spalte sind frei
free-ends-waste =
    { $free ->
        [ends] Die Ablage ist aufgefächert, und auch ihre älteste Karte ist frei: Sie darf mit jeder freien Karte ein Paar bilden, auch mit der neuesten der Ablage. Die neueste darf außerdem mit der Karte direkt darunter ein Paar bilden.
       *[top-two] Die oberste Karte der Ablage darf auch mit der Karte direkt darunter ein Paar bilden.
    }
free-ends-waste-trait =
    { $free ->
        [ends] beide Enden der Ablage sind frei
       *[top-two] die obersten zwei der Ablage dürfen ein Paar bilden
    }
early-refills-rule = Bis du zum ersten Mal aus dem Talon gibst, wird ein geleerter Stapel sofort daraus aufgefüllt. Danach bleibt er bis zum nächsten Geben leer.
early-refills-trait = freie Plätze füllen sich bis zum ersten Geben
built-waste-rule = Die oberste Karte eines Reservestapels darf auch an die Ablage angelegt werden, und zwar { $order }: { CAPITALISE($example) }.
built-waste-empty =
    Auf die leere Ablage darf jede Reservekarte.{ $comesRound ->
        [true] { " " }Solche Karten kommen im nächsten Durchgang mit den übrigen wieder.
       *[false] { "" }
    }
built-waste-detail = an die Ablage anlegen
built-waste-trait = die Reserve wird { $order } an die Ablage angelegt
forced-waste-rule =
    Passt die oberste Karte der Ablage auf einen Zielstapel, geht sie von selbst dorthin, und ebenso die Karte darunter.{ $refills ->
        [true] { " " }Das geschieht, bevor ein leerer Stapel aufgefüllt wird. Eine Karte, die ins Ziel kann, landet also nie dort.
       *[false] { "" }
    }
waste-plain-trait = eine gewöhnliche Ablage
forced-waste-trait = passende Karten der Ablage müssen ins Ziel
refusal-bottom-goes-home = Die unterste Karte eines Stapels darf nicht angelegt werden.
refusal-no-separate-bottom = Dieser Stapel ist zu kurz: Nenne seine Karten von oben.
refusal-waste-takes-reserve = An die Ablage darf nur eine Reservekarte angelegt werden.
