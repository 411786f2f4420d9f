paragraph = { $first } { $rest }
summary = { CAPITALISE($gist) }.
summary-with-details = { CAPITALISE($gist) }; { $details }.
summary-and-more = { $first }, { $rest }
difference = { CAPITALISE($traits) }.
difference-and-more = { $first }; { $rest }
difference-none = Fast dieselben Regeln.

## Amounts. Those that end in -in-case follow the case that their message is asked for.

count-cards =
    { $cards ->
        [one] eine Karte
       *[other] { SPELL($cards) } Karten
    }
count-cards-dative =
    { $cards ->
        [one] einer Karte
       *[other] { SPELL($cards) } Karten
    }
count-piles =
    { $piles ->
        [one] ein Stapel
       *[other] { SPELL($piles) } Stapel
    }
count-piles-dative =
    { $piles ->
        [one] einem Stapel
       *[other] { SPELL($piles) } Stapeln
    }
count-piles-in-case =
    { $case ->
        [dative] { count-piles-dative }
       *[other] { count-piles }
    }
count-rows =
    { $rows ->
        [one] eine Reihe
       *[other] { SPELL($rows) } Reihen
    }
count-rows-dative =
    { $rows ->
        [one] einer Reihe
       *[other] { SPELL($rows) } Reihen
    }
count-rows-in-case =
    { $case ->
        [dative] { count-rows-dative }
       *[other] { count-rows }
    }
count-foundations =
    { $foundations ->
        [one] ein Zielstapel
       *[other] { SPELL($foundations) } Zielstapel
    }
count-times =
    { $times ->
        [1] einmal
       *[other] { SPELL($times) }mal
    }
# In the accusative.
the-foundations =
    { $foundations ->
        [1] den Zielstapel
       *[other] die Zielstapel
    }
article-a-feminine =
    { $case ->
        [dative] einer
       *[other] eine
    }
article-a-neuter =
    { $case ->
        [dative] einem
       *[other] ein
    }
