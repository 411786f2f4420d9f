paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) } ; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first } ; { $rest }
difference-none = Des règles presque identiques.

count-cards =
    { $cards ->
        [one] { SPELL($cards) } carte
       *[other] { SPELL($cards) } cartes
    }
count-piles =
    { $piles ->
        [one] { SPELL($piles) } pile
       *[other] { SPELL($piles) } piles
    }
count-rows =
    { $rows ->
        [one] { SPELL($rows) } rangée
       *[other] { SPELL($rows) } rangées
    }
count-foundations =
    { $foundations ->
        [one] { SPELL($foundations) } fondation
       *[other] { SPELL($foundations) } fondations
    }
count-times = { SPELL($times) } fois
the-foundations =
    { $foundations ->
        [1] la fondation
       *[other] les fondations
    }

## "De" elides before "une".

of-cards =
    { $cards ->
        [1] d’une carte
       *[other] de { count-cards }
    }
of-rows =
    { $rows ->
        [1] d’une rangée
       *[other] de { count-rows }
    }
