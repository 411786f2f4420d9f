# In the dative, after "aus".
refill-source =
    { $source ->
        [right] dem Stapel rechts daneben
        [reserve] der Reserve
        [tallest-reserve] dem höchsten Reservestapel
        [hand] deiner Hand
        [waste] der Ablage
       *[stock] dem Talon
    }
refill-sources = { $first } oder sonst aus { $rest }
refill-subject =
    { $place ->
        [reserve] Ihr Platz
       *[tableau] Ein leerer Stapel
    }
refill-rule = { refill-subject } wird sofort aus { $sources } aufgefüllt.
refill-rule-with-cards = { refill-subject } wird sofort mit { count-cards-dative } aus { $sources } aufgefüllt.
refill-from-right = { refill-subject } übernimmt sofort die oben liegende Folge des Stapels rechts daneben, der dadurch selbst leer werden kann.
refill-tie = Bei Gleichstand zählt der linke.
refill-draws-packet = Dazu wird wie üblich vom Talon gezogen und die zuletzt aufgedeckte Karte genommen.
refill-skims-aces = Ein Ass darunter kommt gleich auf einen Zielstapel und wird durch eine andere Karte ersetzt.
refill-until-placing = Das endet für immer, sobald du selbst eine Karte ins Tableau legst.
refill-detail = Plätze füllen sich
refill-trait = freie Plätze füllen sich aus { $sources }
refill-none-trait = freie Plätze füllen sich nicht von selbst
refusal-stock-refills-only = Der Talon füllt nur freie Plätze, und das von selbst.
