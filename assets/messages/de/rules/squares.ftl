goal-points = Fülle das Quadrat so, dass seine Reihen und Spalten mindestens { $points } Punkte ergeben.
goal-points-trait = nach Punkten gewonnen
score-points = jede Hand
stock-to-squares-trait = jede Karte erscheint von selbst
shape-empty-square =
    { $case ->
        [dative] einem leeren
       *[other] ein leeres
    } Quadrat mit { SPELL($size) } Reihen und { SPELL($size) } Spalten
squares-rule = Der Talon zeigt nacheinander { count-cards }. Lege jede auf einen leeren Platz des Quadrats, wo sie endgültig bleibt.
squares-poker-table = Jede Reihe und jede Spalte zählt als ihre beste Pokerhand, in beliebiger Reihenfolge: ein Paar { $pair }, zwei Paare { $twoPairs }, ein Drilling { $three }, eine Straße { $straight }, ein Flush { $flush }, ein Full House { $fullHouse }, ein Vierling { $four }, ein Straight Flush { $straightFlush } und ein Royal Flush { $royalFlush }.
squares-poker-notes = Eine Straße sind fünf aufeinanderfolgende Werte, mit dem Ass oben oder unten, aber nie zwischen König und Zwei. Ein Flush sind fünf Karten einer Farbe, ein Full House ist ein Drilling mit einem Paar und ein Royal Flush Zehn bis Ass in einer Farbe. Unfertige Reihen und Spalten zählen, wie sie liegen.
squares-starter = Ist das Quadrat voll, wird noch eine Karte aufgedeckt: der Starter. Er ist die fünfte Karte jeder Reihe und jeder Spalte. Ein Bube als Starter bringt einmalig 2.
squares-cribbage-table = Jede Reihe und jede Spalte zählt als Cribbage-Hand: 2 für jede Kombination mit der Summe 15, wobei das Ass 1 zählt und Bube, Dame und König je 10; 2 für jedes Paar; 1 je Karte für jede verschiedene Folge der größten Länge, ab drei Karten und mit dem Ass unten; 4, wenn die eigenen vier Karten eine Farbe haben, oder 5, wenn auch der Starter sie hat; und 1 für den Nob, den Buben in der Farbe des Starters.
squares-gist =
    { $game ->
        [poker] 25 Karten zu Pokerhänden in Reihen und Spalten legen
       *[cribbage] 16 Karten zu Cribbage-Händen in Reihen und Spalten legen
    }
squares-trait =
    { $game ->
        [poker] Pokerhände für { $points } Punkte
       *[cribbage] Cribbage-Hände für { $points } Punkte
    }
prompt-squares = Wähle für jede Karte einen Platz. Mit { $points } Punkten gewinnst du.
tally-poker =
    { $hand ->
        [two-pairs] Zwei Paare
        [three] Drilling
        [straight] Straße
        [flush] Flush
        [full-house] Full House
        [four] Vierling
        [straight-flush] Straight Flush
        [royal-flush] Royal Flush
       *[pair] Paar
    }
tally-cribbage =
    { $kind ->
        [fifteens] Fünfzehn { $points }
        [pairs] Paare { $points }
        [runs] Folgen { $points }
        [flush] Flush { $points }
       *[nob] Nob { $points }
    }
tally-points = { count-points }
tally-starter =
    { $points ->
        [0] Starter
       *[other] Starter +{ $points }
    }
tally-spoken = { $line }: { LIST($hands, style: "narrow") }, macht { $worth }
line-row = Reihe { $number }
line-column = Spalte { $number }
refusal-placed-for-good = Eine gelegte Karte bleibt liegen.
refusal-place-is-taken = Dieser Platz ist besetzt.
refusal-choose-a-place = Wähle einen leeren Platz für diese Karte.
refusal-starter-is-shared = Der Starter gehört zu jeder Reihe und Spalte.
refusal-square-is-full = Das Quadrat ist voll.
