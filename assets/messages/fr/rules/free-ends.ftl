free-ends-columns = La première et la dernière carte de chaque colonne sont libres, et ne peuvent aller qu’aux fondations. On n’y empile jamais de cartes.
free-ends-columns-gist = jouez aux deux bouts de chaque colonne
free-ends-columns-trait = les deux bouts d’une colonne sont libres
free-ends-waste =
    { $free ->
        [ends] La défausse est étalée, et sa plus ancienne carte est libre elle aussi : elle peut faire paire avec toute carte libre, y compris la plus récente de la défausse. Celle-ci peut aussi faire paire avec la carte juste en dessous.
       *[top-two] La carte du dessus de la défausse peut aussi faire paire avec la carte juste en dessous.
    }
free-ends-waste-trait =
    { $free ->
        [ends] les deux bouts de la défausse se jouent
       *[top-two] les deux dernières cartes de la défausse peuvent faire paire
    }

early-refills-rule = Jusqu’à votre première distribution, une pile vidée est aussitôt regarnie depuis la pioche. Ensuite, elle reste vide jusqu’à la distribution suivante.
early-refills-trait = les piles vides se regarnissent jusqu’à la première distribution

built-waste-rule = La carte du dessus d’une pile de la réserve peut aussi s’empiler sur la défausse, { $order } : { $example }.
built-waste-empty =
    { $comesRound ->
        [true] Une défausse vide accepte toute carte de la réserve. Ces cartes reviennent avec les autres au passage suivant.
       *[false] Une défausse vide accepte toute carte de la réserve.
    }
built-waste-detail = on empile sur la défausse
built-waste-trait = la réserve s’empile sur la défausse, { $order }
forced-waste-rule =
    { $refills ->
        [true] Dès que la carte du dessus de la défausse peut monter, elle monte toute seule, et ainsi de suite pour celle du dessous. Cela se fait avant de regarnir une pile vide : une carte qui peut monter n’en remplit donc jamais.
       *[false] Dès que la carte du dessus de la défausse peut monter, elle monte toute seule, et ainsi de suite pour celle du dessous.
    }
waste-plain-trait = une défausse ordinaire
forced-waste-trait = la défausse monte d’office

refusal-bottom-goes-home = La carte du dessous d’une pile ne peut pas s’empiler sur une autre.
refusal-no-separate-bottom = Cette pile est trop courte : désignez ses cartes par le dessus.
refusal-waste-takes-reserve = Seule une carte de la réserve peut s’empiler sur la défausse.
