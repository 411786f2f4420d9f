wider-equal-rank-rule = Sur le tableau, une carte va sur la carte juste supérieure de son enseigne, ou sur toute carte de même valeur : le huit de pique va sur le neuf de pique, ou sur un autre huit.
wider-equal-rank-groups = Plusieurs cartes se déplacent ensemble si elles ont toutes la même valeur, ou si elles se suivent dans la même enseigne, mais pas en mêlant les deux.
wider-equal-rank-gist = descendez par enseigne ou à valeur égale
wider-lower-rule = Sur le tableau, une carte va sur toute carte plus haute de son enseigne : le quatre de pique va sur le cinq, le neuf ou le roi de pique.
wider-lower-groups = La carte du dessus d’une pile peut toujours bouger. Plusieurs cartes ne se déplacent ensemble que si elles sont de même enseigne et se suivent sans valeur manquante.
wider-lower-gist = empilez sur toute carte plus haute de l’enseigne

refusal-not-next-or-equal = Une carte va sur la carte juste supérieure de son enseigne, ou sur une de même valeur.
refusal-not-lower = Une carte ne va que sur une carte plus haute de son enseigne.

jokers-set-up =
    { $count ->
        [1] On y mêle un joker.
       *[other] On y mêle { SPELL($count) } jokers.
    }
jokers-rule = Un joker se joue sur toute carte, et toute carte sur un joker.
jokers-detail = avec jokers
jokers-trait =
    { $count ->
        [1] un joker
       *[other] { SPELL($count) } jokers
    }
jokers-none-trait = pas de joker
