## A rank or a card takes `article`: "definite" (le roi), "indefinite" (un roi), "of" (du roi) or
## "to" (au roi). A rank also takes `form: "plural"`, and `shade`: "red" or "black".

rank-article =
    { $article ->
        [definite]
            { $rank ->
                [ace] l’
                [queen] la{ " " }
               *[other] le{ " " }
            }
        [indefinite]
            { $rank ->
                [queen] une{ " " }
               *[other] un{ " " }
            }
        [of]
            { $rank ->
                [ace] de l’
                [queen] de la{ " " }
               *[other] du{ " " }
            }
        [to]
            { $rank ->
                [ace] à l’
                [queen] à la{ " " }
               *[other] au{ " " }
            }
       *[none] { "" }
    }
rank-singular =
    { $rank ->
        [ace] as
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
       *[king] roi
    }
rank-plural =
    { $rank ->
        [jack] valets
        [queen] dames
        [king] rois
       *[other] { rank-singular }
    }
rank-shade =
    { $shade ->
        [red] { " " }rouge
        [black]
            { $rank ->
                [queen] { " " }noire
               *[other] { " " }noir
            }
       *[none] { "" }
    }
rank-name =
    { $form ->
        [plural] { rank-plural }
       *[singular] { rank-article }{ rank-singular }{ rank-shade }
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
        [jack] V
        [queen] D
       *[king] R
    }
suit-name =
    { $form ->
        [plural]
            { $suit ->
                [clubs] trèfles
                [diamonds] carreaux
                [hearts] cœurs
               *[spades] piques
            }
       *[singular]
            { $suit ->
                [clubs] trèfle
                [diamonds] carreau
                [hearts] cœur
               *[spades] pique
            }
    }
card-name = { rank-article }{ rank-singular } de { suit-name }
card-joker =
    { $article ->
        [definite] le joker
        [indefinite] un joker
        [of] du joker
        [to] au joker
       *[none] joker
    }
card-joker-index = JOKER
card-face-down =
    { $article ->
        [definite] la carte cachée
        [indefinite] une carte cachée
        [of] de la carte cachée
        [to] à la carte cachée
       *[none] carte cachée
    }
# FORM takes only literals, so each form is handed on to the second rank by name.
rank-either =
    { rank-name } ou { $article ->
        [definite] { the-other }
        [indefinite]
            { $shade ->
                [red] { FORM($other, article: "indefinite", shade: "red") }
                [black] { FORM($other, article: "indefinite", shade: "black") }
               *[none] { FORM($other, article: "indefinite") }
            }
       *[none] { $other }
    }

## Common forms, for other messages to refer to. They see the variables of the message that does.

the-card = { FORM($card, article: "definite") }
the-other = { FORM($other, article: "definite") }
the-pile = { FORM($pile, article: "definite") }
a-rank = { FORM($rank, article: "indefinite") }
plural-rank = { FORM($rank, form: "plural") }
plural-suit = { FORM($suit, form: "plural") }
opening-card = { CAPITALISE(FORM($card, article: "definite")) }

## The cards that a pile would take.

wanted-of-suits = une carte à { LIST($suits, type: "disjunction") }
wanted-in-suit = { FORM($ranks, article: "definite") } de { $suit }
wanted-in-colour =
    { $colour ->
        [red] { FORM($ranks, article: "indefinite", shade: "red") }
       *[black] { FORM($ranks, article: "indefinite", shade: "black") }
    }
wanted-in-other-suit = { FORM($ranks, article: "indefinite") } d’une autre enseigne
wanted-in-any-suit = { FORM($ranks, article: "indefinite") }

## Piles and numbers.

pile-name =
    { $article ->
        [definite]
            { $kind ->
                [tableau] le{ " " }
               *[other] la{ " " }
            }
       *[none] { "" }
    }{ $kind ->
        [tableau] tableau
        [column] colonne
        [foundation] fondation
        [cell] cellule
        [reserve] réserve
        [waste] défausse
        [stock] pioche
       *[pile] pile
    }
pile-numbered = { pile-name } { $number }

# Feminine, as are carte, pile, rangée, cellule and fondation.
number-spelled =
    { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
       *[other] { $count }
    }
