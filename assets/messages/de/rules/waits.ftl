# The subject and its verb, which a word of time and waits-object follow.
waits-subject =
    { $moves ->
        [cells] Karten dürfen
        [pocket] Karten dürfen
        [discards] Karten dürfen
        [tableau] Tableaukarten dürfen
       *[home] Karten dürfen
    }
waits-object =
    { $moves ->
        [cells] in eine Zelle
        [pocket] in die Tasche
        [discards] abgeworfen werden
       *[other] ins Ziel
    }
waits-rule =
    { $until ->
        [round-ends] Die Karten, die du ins Tableau legst, werden in Runden zu { SPELL($round) } gezählt. Was direkt ins Ziel geht, zählt nicht mit. { waits-subject } nur zwischen den Runden { waits-object } oder wenn der Talon aufgebraucht ist.
        [tableau-full] { waits-subject } erst { waits-object }, wenn jeder Platz belegt ist, und dann so lange, bis du wieder ziehst. Ohne leeren Platz darfst du nicht ziehen. Ist die letzte Karte gelegt, musst du nicht mehr warten.
        [all-placed] { waits-subject } erst { waits-object }, wenn jede Talonkarte gelegt ist.
       *[stock-empty] { waits-subject } erst { waits-object }, wenn der Talon leer ist.
    }
waits-detail =
    { $until ->
        [round-ends] Runden zu { SPELL($round) }
        [tableau-full] erst alle Plätze belegen
        [all-placed] erst alle Karten legen
       *[stock-empty] erst den Talon leeren
    }
waits-trait =
    { waits-subject } { $until ->
        [round-ends] nur zwischen Runden zu { SPELL($round) }
        [tableau-full] erst bei vollem Tableau
        [all-placed] erst nach dem Legen aller Karten
       *[stock-empty] erst bei leerem Talon
    } { waits-object }
waits-none-trait = kein Zug muss warten
place-opens-later = Später
prompt-open =
    { waits-subject } jetzt { waits-object }, bis du { $until ->
        [round-ends] wieder eine auf einen Stapel legst.
       *[tableau-full] wieder ziehst.
    }
prompt-round =
    { waits-subject } { waits-object }, sobald du noch { $count ->
        [one] eine
       *[other] { $count }
    } gelegt hast.
refusal-not-yet =
    { waits-subject } erst { waits-object }, wenn { $until ->
        [tableau-full] jeder Platz belegt ist.
        [all-placed] der ganze Talon gelegt ist.
       *[stock-empty] der Talon leer ist.
    }
refusal-round-not-over =
    { waits-subject } nur zwischen den Runden { waits-object }: Lege erst noch { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }.
refusal-tableau-is-full = Für eine weitere Karte ist kein Platz: Räume erst etwas ab.
