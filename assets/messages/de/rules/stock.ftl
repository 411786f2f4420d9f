stock-facing =
    { $shown ->
        [all] den Talon, der ganz offen liegt
        [top] den Talon, dessen oberste Karte offen liegt
       *[none] den verdeckten Talon
    }
stock-set-up = Die übrigen { count-cards } bilden { stock-facing }.
stock-set-up-whole = Die { count-cards } bilden { stock-facing }.
stock-set-up-rest = Die übrigen Karten bilden { stock-facing }.
stock-open = Im Talon ist nichts verborgen: Du darfst ihn jederzeit der Reihe nach ansehen.
stock-to-waste = Ziehe jeweils { count-cards } vom Talon auf einen offenen Stapel, die Ablage.
stock-to-waste-by-pass = Ziehe Karten vom Talon auf einen offenen Stapel, die Ablage: { $draws }.
stock-draw-first = im ersten Durchgang jeweils { SPELL($cards) }
stock-draw-next = im nächsten { SPELL($cards) }
stock-draw-last = danach { SPELL($cards) }
stock-waste-top = Die oberste Karte der Ablage ist spielbar.
stock-waste-top-only = Nur die oberste Karte der Ablage ist spielbar.
stock-both-tops = Die obersten Karten von Talon und Ablage sind beide frei und dürfen sogar miteinander ein Paar bilden.
stock-to-hand = Ziehe jeweils eine Karte vom Talon. Du musst sie unterbringen, bevor du die nächste ziehst.
stock-to-tableau =
    Gib aus dem Talon, wann du willst: { $emptyPile ->
        [blocks] Auf jeden Tableaustapel kommt eine offene Karte, solange die Karten reichen. Ist ein Stapel leer, darfst du nicht geben.
        [skipped] Auf jeden Tableaustapel, der nicht leer ist, kommt eine offene Karte, solange die Karten reichen.
        [only] Solange die Karten reichen, kommt auf jeden leeren Stapel eine offene Karte oder, wenn keiner leer ist, auf jeden Stapel.
       *[filled] Auf jeden Tableaustapel, ob leer oder nicht, kommt eine offene Karte, solange die Karten reichen.
    }
stock-to-tableau-in-packets = Gib aus dem Talon, wann du willst: Auf den ersten Stapel kommen offen { count-cards }, dann ebenso viele auf den zweiten und so weiter, solange die Karten reichen.
stock-auto-draw = Die nächste Talonkarte liegt immer offen auf deiner Hand. Sobald sie weg ist, wird eine neue gezogen.
stock-to-reserve =
    Gib aus dem Talon, wann du willst: Auf jeden Reservestapel { $cards ->
        [one] kommt
       *[other] kommen
    } offen { count-cards }.
stock-to-foundation = Kannst oder willst du nicht legen, decke eine Karte vom Talon auf den Zielstapel auf, egal welchen Wert sie hat, und spiele von ihr aus weiter.
stock-to-grid = Klicke auf den Talon, wann du willst: Die Karten rücken in Leserichtung nach links oben auf, und neue füllen das Ende des Rasters. Sie rücken auch noch auf, wenn der Talon leer ist.
stock-to-line = Gib, wann du willst, eine Karte aus dem Talon ans Ende der Reihe.
stock-to-refills = Vom Talon ziehst du nie selbst: Er füllt nur leere Stapel auf.
stock-one-pass = Du spielst den Talon nur einmal durch.
stock-turn-over = Ist der Talon leer, darfst du die Ablage ungemischt umdrehen und erneut durchspielen.
stock-piles =
    { $piles ->
        [reserve] Reservestapel
       *[tableau] Tableaustapel
    }
stock-shuffle = Ist der Talon leer, darfst du die { stock-piles } zu einem neuen zusammenmischen.
stock-gather = Ist der Talon leer, darfst du die { stock-piles } von rechts nach links ungemischt zu einem neuen einsammeln.
stock-gather-and-deal = Ist der Talon leer, darfst du die Stapel von links nach rechts einsammeln, jeden von der untersten Karte an. Sie bilden ungemischt einen neuen Talon, aus dem sofort gegeben wird.
stock-gather-from-left = Ist der Talon leer, darfst du die { stock-piles } von links nach rechts ungemischt zu einem neuen einsammeln. Die unterste Karte des ersten Stapels kommt zuerst.
stock-passes =
    { $passes ->
        [unlimited] beliebig viele Durchgänge
        [one] ein Durchgang
       *[other] { SPELL($passes) } Durchgänge
    }
stock-again-unlimited = Das darfst du beliebig oft tun.
stock-again = Das darfst du { count-times } tun, insgesamt sind es also { stock-passes }.
stock-draw = { $cards }
stock-draw-then = { $first }, dann { $rest }
stock-draw-detail = { $draw } ziehen
stock-draws-detail = { $draws } ziehen
stock-open-detail = nichts verdeckt
stock-to-tableau-detail = reihenweise geben
stock-to-reserve-detail = auf die Reserve geben
stock-to-waste-trait = Talon und Ablage
stock-to-hand-trait = jede gezogene Karte muss gelegt werden
stock-to-tableau-trait = der Talon gibt auf die Stapel
stock-to-reserve-trait = der Talon gibt auf die Reserve
stock-to-foundation-trait = der Talon gibt auf den Zielstapel
stock-to-grid-trait = der Talon füllt das Raster auf
stock-to-line-trait = der Talon verlängert die Reihe
stock-to-refills-trait = der Talon füllt nur freie Plätze
stock-none-trait = kein Talon
stock-draw-trait = je { $draw } ziehen
stock-deal-trait = je { $draw } auf einen Stapel geben
stock-shuffled-passes-trait = { stock-passes }, mit Mischen
stock-empty-pile-blocks-trait = kein Geben, solange ein Stapel leer ist
stock-empty-pile-skipped-trait = leere Stapel werden beim Geben übersprungen
stock-empty-pile-only-trait = gegeben wird nur auf leere Stapel
stock-auto-draw-trait = die nächste Karte liegt immer offen
stock-empty-pile-filled-trait = Geben ist auch auf leere Stapel erlaubt
stock-shown-all-trait = der Talon liegt offen
stock-shown-top-trait = die oberste Talonkarte ist spielbar
stock-shown-none-trait = der Talon liegt verdeckt
refusal-stock-card = Talonkarten müssen erst gezogen werden.
refusal-no-stock = Dieses Spiel hat keinen Talon.
refusal-stock-used-up = Der Talon ist aufgebraucht.
refusal-no-passes-left = Es ist kein Durchgang mehr übrig.
refusal-hand-is-full = Lege die gezogene Karte, bevor du die nächste ziehst.
refusal-empty-pile-blocks = Belege vor dem Geben jeden leeren Stapel.
refusal-grid-is-closed-up = Es gibt keine Lücke zu schließen: Entferne erst ein Paar.
