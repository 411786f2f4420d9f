## Cards, ranks and piles come bare. A sentence asks for their article with FORM:
##   article: "definite" (el, la), "indefinite" (un, una), "a" (al, a la) or "de" (del, de la).
## A rank also takes form: "plural", and tint: "red" or "black". Jota and reina are feminine.

article-masculine =
    { $article ->
        [definite] el{ " " }
        [indefinite] un{ " " }
        [a] al{ " " }
        [de] del{ " " }
       *[none] { "" }
    }
article-feminine =
    { $article ->
        [definite] la{ " " }
        [indefinite] una{ " " }
        [a] a la{ " " }
        [de] de la{ " " }
       *[none] { "" }
    }
rank-article =
    { $rank ->
        [jack] { article-feminine }
        [queen] { article-feminine }
       *[other] { article-masculine }
    }
rank-plural-article =
    { $article ->
        [definite] l{ rank-ending }s{ " " }
       *[none] { "" }
    }
# The vowel of a word that agrees with the rank.
rank-ending =
    { $rank ->
        [jack] a
        [queen] a
       *[other] o
    }
rank-tint =
    { $tint ->
        [red] { " " }roj{ rank-ending }
        [black] { " " }negr{ rank-ending }
       *[none] { "" }
    }
rank-singular =
    { $rank ->
        [ace] as
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
        [ten] diez
        [jack] jota
        [queen] reina
       *[king] rey
    }
rank-plural =
    { $rank ->
        [ace] ases
        [two] doses
        [three] treses
        [six] seises
        [ten] dieces
        [king] reyes
       *[other] { rank-singular }s
    }
rank-name =
    { $form ->
        [plural] { rank-plural-article }{ rank-plural }
       *[singular] { rank-article }{ rank-singular }{ rank-tint }
    }
    .ending = { rank-ending }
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
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-name = { rank-article }{ rank-singular } de { suit-name }
card-joker = { article-masculine }comodín
card-joker-index = JOKER
card-face-down = { article-feminine }carta boca abajo
rank-either =
    { rank-name } o { $tint ->
        [red] { FORM($other, article: "indefinite", tint: "red") }
        [black] { FORM($other, article: "indefinite", tint: "black") }
       *[none]
            { $article ->
                [definite] { FORM($other, article: "definite") }
               *[indefinite] { FORM($other, article: "indefinite") }
            }
    }

wanted-of-suits = una carta de { LIST($suits, type: "disjunction") }
wanted-in-suit = { FORM($ranks, article: "definite") } de { $suit }
wanted-in-colour =
    { $colour ->
        [red] { FORM($ranks, article: "indefinite", tint: "red") }
       *[black] { FORM($ranks, article: "indefinite", tint: "black") }
    }
wanted-in-other-suit = { FORM($ranks, article: "indefinite") } de otro palo
wanted-in-any-suit = { FORM($ranks, article: "indefinite") }

pile-name =
    { $kind ->
        [tableau] { article-masculine }tablero
        [column] { article-feminine }columna
        [foundation] { article-feminine }base
        [cell] { article-feminine }celda
        [reserve] { article-feminine }reserva
        [waste] { article-masculine }descarte
        [stock] { article-masculine }mazo
       *[pile] { article-feminine }pila
    }
pile-numbered = { pile-name } { $number }

# Feminine, as nearly all that is counted is: cartas, pilas, bases, celdas, pasadas.
number-spelled =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
       *[other] { $count }
    }
