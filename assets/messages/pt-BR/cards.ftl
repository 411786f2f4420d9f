## A card, a rank or a pile takes an `article`: "definite" (o, a), "indefinite" (um, uma), or the
## definite one joined to "de" (do, da) or "em" (no, na). A rank also takes a `colour`.
## Plurals select on [1] throughout, because [one] would make 0 singular too.

article-masculine =
    { $article ->
        [definite] o{ " " }
        [indefinite] um{ " " }
        [de] do{ " " }
        [em] no{ " " }
       *[none] { "" }
    }
article-feminine =
    { $article ->
        [definite] a{ " " }
        [indefinite] uma{ " " }
        [de] da{ " " }
        [em] na{ " " }
       *[none] { "" }
    }

rank-article =
    { $rank ->
        [queen] { article-feminine }
       *[other] { article-masculine }
    }
rank-singular =
    { $rank ->
        [ace] ás
        [two] dois
        [three] três
        [four] quatro
        [five] cinco
        [six] seis
        [seven] sete
        [eight] oito
        [nine] nove
        [ten] dez
        [jack] valete
        [queen] dama
       *[king] rei
    }
rank-plural =
    { $rank ->
        [ace] ases
        [two] dois
        [three] três
        [six] seis
        [ten] dez
       *[other] { rank-singular }s
    }
rank-colour =
    { $colour ->
        [red]
            { $rank ->
                [queen] { " " }vermelha
               *[other] { " " }vermelho
            }
        [black]
            { $rank ->
                [queen] { " " }preta
               *[other] { " " }preto
            }
       *[none] { "" }
    }
rank-name =
    { $form ->
        [plural]
            { $article ->
                [definite]
                    { $rank ->
                        [queen] as { rank-plural }
                       *[other] os { rank-plural }
                    }
               *[none] { rank-plural }
            }
       *[singular] { rank-article }{ rank-singular }{ rank-colour }
    }
    .gender =
        { $rank ->
            [queen] feminine
           *[other] masculine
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
        [jack] J
        [queen] Q
       *[king] K
    }
suit-name =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
card-name = { rank-article }{ rank-singular } de { suit-name }
card-joker = { article-masculine }curinga
card-joker-index = CURINGA
card-face-down = { article-feminine }carta fechada
rank-either =
    { rank-name } ou { $colour ->
        [red] { FORM($other, article: "indefinite", colour: "red") }
        [black] { FORM($other, article: "indefinite", colour: "black") }
       *[none]
            { $article ->
                [definite] { FORM($other, article: "definite") }
                [indefinite] { FORM($other, article: "indefinite") }
               *[none] { $other }
            }
    }

wanted-of-suits = uma carta de { LIST($suits, type: "disjunction") }
wanted-in-suit = { FORM($ranks, article: "definite") } de { $suit }
wanted-in-colour =
    { $colour ->
        [red] { FORM($ranks, article: "indefinite", colour: "red") }
       *[black] { FORM($ranks, article: "indefinite", colour: "black") }
    }
wanted-in-other-suit = { FORM($ranks, article: "indefinite") } de outro naipe
wanted-in-any-suit = { FORM($ranks, article: "indefinite") }

pile-name =
    { $kind ->
        [tableau] { article-masculine }tabuleiro
        [column] { article-feminine }coluna
        [foundation] { article-feminine }fundação
        [cell] { article-feminine }célula
        [reserve] { article-feminine }reserva
        [waste] { article-masculine }descarte
        [stock] { article-masculine }monte
       *[pile] { article-feminine }pilha
    }
pile-numbered = { pile-name } { $number }
number-spelled =
    { $count ->
        [0] zero
        [1]
            { $gender ->
                [feminine] uma
               *[masculine] um
            }
        [2]
            { $gender ->
                [feminine] duas
               *[masculine] dois
            }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
        [16] dezesseis
        [17] dezessete
        [18] dezoito
        [19] dezenove
        [20] vinte
       *[other] { $count }
    }
