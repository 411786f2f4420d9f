cells-free =
    { $count ->
        [one] une cellule
       *[other] { SPELL($count) } cellules
    }
cells-counted =
    { $count ->
        [1] une cellule
       *[other] { SPELL($count) } cellules
    }
cells-for-cards =
    { $capacity ->
        [unlimited] { cells-counted } sans limite de cartes
       *[other] { cells-counted } pour { SPELL($capacity) } cartes au plus
    }
cells-for-rank =
    { $capacity ->
        [1] { cells-counted } pour { a-rank }
        [unlimited] { cells-counted } pour les { plural-rank }, sans limite
       *[other] { cells-counted } pour { SPELL($capacity) } { plural-rank } au plus
    }

cells-start-empty =
    { $count ->
        [1] Il y a { $cells }, vide au départ.
       *[other] Il y a { $cells }, vides au départ.
    }
cells-start-with-cards =
    { $count ->
        [1] Il y a { $cells }, qui contient { count-cards } au départ.
       *[other] Il y a { $cells }, qui se partagent { count-cards } au départ.
    }
cells-start-full =
    { $count ->
        [1] Il y a { $cells }, qui contient une carte au départ.
       *[other] Il y a { $cells }, qui contiennent chacune une carte au départ.
    }
cells-start-part-full =
    { $cards ->
        [1] Il y a { $cells }, dont une contient une carte au départ.
       *[other] Il y a { $cells }, dont { SPELL($cards) } contiennent une carte au départ.
    }
cells-free-rule = Une cellule libre accueille une seule carte, n’importe laquelle, jusqu’à ce que vous la jouiez.
cells-stack-rule = Les cartes entrent dans une cellule et en sortent une à une, et seule celle du dessus est jouable.

cells-detail = { cells-free }
cells-dealt-trait = { $cells }, avec { count-cards } au départ
cells-none-trait = pas de cellule

refusal-cell-full = Cette cellule est pleine.
refusal-wrong-cell-rank = Cette cellule n’accepte qu’{ a-rank }.

place-pocket = Poche
pocket-set-up = Il y a une cellule, la poche, vide au départ.
pocket-rule = Quand la poche est vide, vous pouvez y mettre une carte ou une suite. De là, tout son contenu, ou une partie prise sur le dessus, peut aller au tableau, et sa carte du dessus peut monter. On n’empile rien sur la poche.
pocket-detail = une poche
pocket-trait = une poche pour une carte ou une suite
refusal-pocket-in-use = La poche doit être vide pour recevoir autre chose.
