paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) }; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first }; { $rest }
difference-none = Casi las mismas reglas.

count-cards =
    { $cards ->
        [one] { SPELL($cards) } carta
       *[other] { SPELL($cards) } cartas
    }
count-piles =
    { $piles ->
        [one] { SPELL($piles) } pila
       *[other] { SPELL($piles) } pilas
    }
count-rows =
    { $rows ->
        [one] { SPELL($rows) } fila
       *[other] { SPELL($rows) } filas
    }
count-foundations =
    { $foundations ->
        [one] { SPELL($foundations) } base
       *[other] { SPELL($foundations) } bases
    }
count-times =
    { $times ->
        [1] una vez
       *[other] { SPELL($times) } veces
    }
the-foundations =
    { $foundations ->
        [1] la base
       *[other] las bases
    }
the-ranks = { FORM($rank, form: "plural", article: "definite") }
