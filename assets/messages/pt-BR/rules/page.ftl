paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) }; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first }; { $rest }
difference-none = Praticamente as mesmas regras.

count-cards =
    { SPELL($cards, gender: "feminine") } { $cards ->
        [1] carta
       *[other] cartas
    }
count-piles =
    { SPELL($piles, gender: "feminine") } { $piles ->
        [1] pilha
       *[other] pilhas
    }
count-rows =
    { SPELL($rows, gender: "feminine") } { $rows ->
        [1] fileira
       *[other] fileiras
    }
count-foundations =
    { SPELL($foundations, gender: "feminine") } { $foundations ->
        [1] fundação
       *[other] fundações
    }
count-times =
    { SPELL($times, gender: "feminine") } { $times ->
        [1] vez
       *[other] vezes
    }
the-foundations =
    { $foundations ->
        [1] a fundação
       *[other] as fundações
    }
