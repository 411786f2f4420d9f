accordion-rule = Eine Karte oder ein Stapel darf auf den Stapel direkt davor oder auf den drei Plätze davor, wenn die obersten Karten in Farbe oder Wert übereinstimmen.
accordion-whole-piles = Ein Stapel zieht immer als Ganzes, und nur seine oberste Karte zählt. Danach rückt die Reihe auf.
accordion-gist = eine Reihe nach Farbe oder Wert zu einem Stapel zusammenschieben
goal-one-pile = Schiebe das ganze Deck zu einem einzigen Stapel zusammen.
goal-one-pile-trait = gewonnen, wenn ein Stapel übrig ist
score-one-pile = jedes Zusammenschieben
refusal-accordion-reach = Ein Stapel zieht in der Reihe einen Platz oder drei Plätze zurück.
refusal-accordion-match = Die beiden obersten Karten müssen in Farbe oder Wert übereinstimmen.
