whole-runs-goal =
    Videz la table en formant { $runs ->
        [one] une suite
       *[other] { SPELL($runs) } suites
    } { $start ->
        [king] du roi à l’as, { $suits }.
       *[other] de treize cartes, { $order }.
    }
whole-runs-rule =
    Les cartes ne montent jamais une à une. Quand les treize cartes du dessus d’une pile se suivent { $order }, { $start ->
        [king] du roi à l’as
        [rank] sur les treize valeurs à partir d’{ a-rank }
       *[any] sur les treize valeurs à partir de n’importe laquelle
    }, elles peuvent partir ensemble vers une fondation.

whole-runs-gist =
    { $suits ->
        [suit] formez des enseignes complètes
        [alternate] formez des suites rouge et noir
       *[other] formez des suites complètes
    }
whole-runs-mixed-detail = des suites montent d’un bloc
whole-runs-kind =
    { $start ->
        [king] pour des suites complètes { $order }
        [rank] pour des suites complètes { $order }, à partir d’{ a-rank }
       *[any] pour des suites complètes { $order }, à partir de toute valeur
    }

refusal-whole-run-only = Seule une suite complète de treize cartes peut monter sur une fondation.
