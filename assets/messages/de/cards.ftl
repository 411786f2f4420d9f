## A sentence asks for a card or a rank by the article that "König" would take there, as in
## FORM($card, article: "dem"). The card puts that into its own gender, and declines "Bube".

article-masculine =
    { $article ->
        [der] der{ " " }
        [den] den{ " " }
        [dem] dem{ " " }
        [vom] vom{ " " }
        [zum] zum{ " " }
        [ein] ein{ " " }
        [einen] einen{ " " }
        [einem] einem{ " " }
        [kein] kein{ " " }
        [jeder] jeder{ " " }
        [jeden] jeden{ " " }
        [ein-roter] ein roter{ " " }
        [ein-schwarzer] ein schwarzer{ " " }
        [einen-schwarzen] einen schwarzen{ " " }
        [der-pik] der Pik-
       *[none] { "" }
    }
article-feminine =
    { $article ->
        [der] die{ " " }
        [den] die{ " " }
        [dem] der{ " " }
        [vom] von der{ " " }
        [zum] zur{ " " }
        [ein] eine{ " " }
        [einen] eine{ " " }
        [einem] einer{ " " }
        [kein] keine{ " " }
        [jeder] jede{ " " }
        [jeden] jede{ " " }
        [ein-roter] eine rote{ " " }
        [ein-schwarzer] eine schwarze{ " " }
        [einen-schwarzen] eine schwarze{ " " }
        [der-pik] die Pik-
       *[none] { "" }
    }
article-neuter =
    { $article ->
        [der] das{ " " }
        [den] das{ " " }
        [dem] dem{ " " }
        [vom] vom{ " " }
        [zum] zum{ " " }
        [ein] ein{ " " }
        [einen] ein{ " " }
        [einem] einem{ " " }
        [kein] kein{ " " }
        [jeder] jedes{ " " }
        [jeden] jedes{ " " }
        [ein-roter] ein rotes{ " " }
        [ein-schwarzer] ein schwarzes{ " " }
        [einen-schwarzen] ein schwarzes{ " " }
        [der-pik] das Pik-
       *[none] { "" }
    }
rank-article =
    { $rank ->
        [ace] { article-neuter }
        [jack] { article-masculine }
        [king] { article-masculine }
       *[other] { article-feminine }
    }
rank-jack =
    { $article ->
        [den] Buben
        [dem] Buben
        [vom] Buben
        [zum] Buben
        [einen] Buben
        [einem] Buben
        [jeden] Buben
        [einen-schwarzen] Buben
       *[other] Bube
    }
rank-singular =
    { $rank ->
        [ace] Ass
        [two] Zwei
        [three] Drei
        [four] Vier
        [five] Fünf
        [six] Sechs
        [seven] Sieben
        [eight] Acht
        [nine] Neun
        [ten] Zehn
        [jack] { rank-jack }
        [queen] Dame
       *[king] König
    }
rank-plural =
    { $rank ->
        [ace] Asse{ dative-n }
        [jack] Buben
        [queen] Damen
        [king] Könige{ dative-n }
       *[other] { rank-singular }en
    }
# The ending of a plural that is asked for with case: "dative".
dative-n =
    { $case ->
        [dative] n
       *[other] { "" }
    }
rank-name =
    { $form ->
        [plural] { rank-plural }
       *[singular] { rank-article }{ rank-singular }
    }
    .definite =
        { $rank ->
            [ace] das
            [jack] der
            [king] der
           *[other] die
        }
rank-index =
    { $rank ->
        [ace] A
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] B
        [queen] D
       *[king] K
    }
suit-name =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-name = { rank-article }{ suit-name }-{ rank-singular }
card-joker = { article-masculine }Joker
card-joker-index = JOKER
card-face-down =
    { article-feminine }{ $article ->
        [dem] verdeckten
        [vom] verdeckten
        [zum] verdeckten
        [einem] verdeckten
       *[other] verdeckte
    } Karte
rank-either =
    { rank-name } oder { $article ->
        [ein] { FORM($other, article: "ein") }
        [ein-roter] { FORM($other, article: "ein-roter") }
        [ein-schwarzer] { FORM($other, article: "ein-schwarzer") }
       *[other] { $other }
    }
    .is-pair = yes

## The cards that a pile would take, always in the nominative.

wanted-of-suits = eine Karte in { LIST($suits, type: "disjunction") }
wanted-in-suit =
    { ATTRIBUTE($ranks, "is-pair") ->
        [yes] { FORM($ranks, article: "ein") } in { $suit }
       *[no] { ATTRIBUTE($ranks, "definite") } { $suit }-{ $ranks }
    }
wanted-in-colour =
    { $colour ->
        [red] { FORM($ranks, article: "ein-roter") }
       *[black] { FORM($ranks, article: "ein-schwarzer") }
    }
wanted-in-other-suit = { FORM($ranks, article: "ein") } einer anderen Farbe
wanted-in-any-suit = { FORM($ranks, article: "ein") }

## Piles take their articles as cards do.

pile-name =
    { $kind ->
        [tableau] { article-neuter }Tableau
        [column] { article-feminine }Spalte
        [foundation] { article-masculine }Zielstapel
        [cell] { article-feminine }Zelle
        [reserve] { article-feminine }Reserve
        [waste] { article-feminine }Ablage
        [stock] { article-masculine }Talon
       *[pile] { article-masculine }Stapel
    }
pile-numbered = { pile-name } { $number }
# "eine" suits Karte, Zelle and Reihe. A message with another noun words its own singular.
number-spelled =
    { $count ->
        [0] keine
        [1]
            { $case ->
                [dative] einer
               *[other] eine
            }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
        [20] zwanzig
       *[other] { $count }
    }
