zone-name =
    { $case ->
        [dative]
            { $zone ->
                [corners] den Ecken
                [sides] den Seiten
                [row-ends] den Enden der Reihen
                [top-row] der obersten Reihe
                [second-row] der zweiten Reihe
                [third-row] der dritten Reihe
                [bottom-row] der untersten Reihe
               *[waste] der Ablage
            }
       *[other]
            { $zone ->
                [corners] die Ecken
                [sides] die Seiten
                [row-ends] die Enden der Reihen
                [top-row] die oberste Reihe
                [second-row] die zweite Reihe
                [third-row] die dritte Reihe
                [bottom-row] die unterste Reihe
               *[waste] die Ablage
            }
    }
zone-pile =
    { $zone ->
        [corners] ein Eckstapel
        [sides] ein Seitenstapel
        [row-ends] ein Stapel am Ende einer Reihe
        [top-row] ein Stapel der obersten Reihe
        [second-row] ein Stapel der zweiten Reihe
        [third-row] ein Stapel der dritten Reihe
       *[bottom-row] ein Stapel der untersten Reihe
    }
zone-range = die Stapel { $first } bis { $last } bilden { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] Stapel { LIST($numbers) } bildet
       *[other] die Stapel { LIST($numbers) } bilden
    } { $zone }
zones-set-up = { CAPITALISE(LIST($zones)) }.
zone-from = { CAPITALISE($pile) } nimmt nur Karten aus { FORM($source, case: "dative") } auf.
zone-sends-home = Nur Karten aus { FORM($zone, case: "dative") } dürfen auf die Zielstapel.
zone-barred = Bis zum ersten Neugeben dürfen Karten aus { FORM($zone, case: "dative") } nicht auf die Zielstapel, die mit { FORM($rank, form: "plural", case: "dative") } beginnen.
zone-refills = Ist { $pile } leer, wird er sofort aus { $sources } aufgefüllt.
zone-spaces = Ein leerer Stapel, der nicht aufgefüllt wird, nimmt jede Karte auf, die dorthin ziehen darf.
zone-opens = Wird { $pile } leer, nimmt er jede Karte auf. Die anderen Stapel bleiben leer.
zones-climb-detail = Aufstieg Reihe um Reihe
zones-trait = Sonderregeln für { $zones }
zones-none-trait = gleiche Regeln für alle Stapel
refusal-wrong-zone = { CAPITALISE($pile) } nimmt nur Karten aus { FORM($source, case: "dative") } auf.
refusal-zone-stays-empty = Nur { $pile } darf wieder belegt werden, wenn er leer ist.
refusal-zone-keeps = Nur Karten aus { FORM($zone, case: "dative") } dürfen auf die Zielstapel.
refusal-zone-barred = Bis zum ersten Neugeben dürfen Karten aus { FORM($zone, case: "dative") } nicht auf die { FORM($rank, form: "plural") }.
cells-from-waste = Eine Zelle nimmt eine Karte auf, die von der Ablage kommen muss, bis du sie von dort spielst.
reserve-capped-set-up = Der letzte Stapel liegt quer über den anderen.
reserve-capped = Die anderen Stapel sind erst frei, wenn der quer liegende weg ist.
reserve-fills-no-space = Eine Reservekarte darf nicht auf einen leeren Stapel.
caption-from-waste = Von Ablage
refusal-cell-from-waste = Eine Zelle nimmt nur Karten von der Ablage auf.
refusal-reserve-fills-no-space = Eine Reservekarte darf nicht auf einen freien Platz.
