whole-runs-goal =
    Despeja la mesa formando { $runs ->
        [one] { SPELL($runs) } escalera
       *[other] { SPELL($runs) } escaleras
    } { $start ->
        [king] del rey al as, { $suits }.
       *[other] de trece cartas, { $order }.
    }
whole-runs-rule =
    Las cartas nunca suben sueltas a las bases. Cuando las trece cartas superiores de una pila van { $order }, { $start ->
        [king] del rey al as
        [rank] por los trece valores a partir de { FORM($rank, article: "indefinite") }
       *[any] por los trece valores a partir de cualquiera
    }, pueden subir juntas a una base.

whole-runs-gist =
    { $suits ->
        [suit] forma palos completos
        [alternate] forma escaleras rojinegras
       *[other] forma escaleras completas
    }
whole-runs-mixed-detail = algunas suben en escalera
whole-runs-kind =
    { $start ->
        [king] para escaleras completas { $order }
        [rank] para escaleras completas { $order }, desde { FORM($rank, article: "indefinite") }
       *[any] para escaleras completas { $order }, desde cualquier valor
    }

refusal-whole-run-only = A una base solo puede subir una escalera completa de trece cartas.
