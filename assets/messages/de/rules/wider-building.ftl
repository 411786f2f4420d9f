wider-equal-rank-rule = Im Tableau passt eine Karte auf die nächsthöhere ihrer Farbe oder auf jede Karte ihres Werts: die Pik-Acht also auf die Pik-Neun oder auf eine andere Acht.
wider-equal-rank-groups = Mehrere Karten ziehen gemeinsam, wenn sie alle denselben Wert haben oder eine Folge in gleicher Farbe bilden, aber nicht bei einer Mischung aus beidem.
wider-equal-rank-gist = absteigend farbrein oder nach gleichem Wert anlegen
wider-lower-rule = Im Tableau passt eine Karte auf jede höhere ihrer Farbe: die Pik-Vier etwa auf die Pik-Fünf, die Pik-Neun oder den Pik-König.
wider-lower-groups = Die oberste Karte eines Stapels darf immer bewegt werden. Mehrere Karten ziehen nur gemeinsam, wenn sie eine lückenlose Folge in gleicher Farbe bilden.
wider-lower-gist = an jede höhere Karte der Farbe anlegen
refusal-not-next-or-equal = Eine Karte passt auf die nächsthöhere ihrer Farbe oder auf eine ihres Werts.
refusal-not-lower = Eine Karte passt nur auf eine höhere ihrer Farbe.
jokers-set-up =
    { $count ->
        [1] Ein Joker wird untergemischt.
       *[other] { CAPITALISE(SPELL($count)) } Joker werden untergemischt.
    }
jokers-rule = Ein Joker passt auf jede Karte und jede Karte auf einen Joker.
jokers-detail = mit Jokern
jokers-trait =
    { $count ->
        [1] ein Joker
       *[other] { SPELL($count) } Joker
    }
jokers-none-trait = keine Joker
