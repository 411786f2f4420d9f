tableau-set-up = Das Tableau, das eigentliche Spielfeld, besteht aus { FORM($layout, case: "dative") }.
tableau-none = Es gibt kein Tableau.
tableau-limit = Ein Tableaustapel enthält nie mehr als { count-cards }.
tableau-turns-up = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
tableau-piles-detail = { count-piles }
tableau-open-detail = alles offen
tableau-none-trait = kein Tableau
tableau-limit-trait = höchstens { count-cards } je Stapel
tableau-no-limit-trait = Stapel ohne Obergrenze
shape-grid =
    { article-a-neuter } Raster mit { count-rows-dative } und { $columns ->
        [one] einer Spalte
       *[other] { SPELL($columns) } Spalten
    }
shape-pyramid = { article-a-feminine } Pyramide mit { count-rows-dative }
shape-pyramids = { SPELL($pyramids) } Pyramiden mit { SPELL($rows) } Reihen
shape-inverted-pyramid =
    { $case ->
        [dative] einer umgedrehten
       *[other] eine umgedrehte
    } Pyramide mit { count-rows-dative }
shape-peaks = drei Gipfel{ dative-n } auf einer gemeinsamen Reihe von zehn Karten
shape-line = { article-a-feminine } Reihe mit { count-cards-dative }
refusal-covered = Diese Karte ist noch bedeckt.
refusal-full =
    Ein Stapel fasst höchstens { $limit ->
        [one] eine Karte
       *[other] { $limit } Karten
    }.
