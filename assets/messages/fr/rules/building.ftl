building-rule = Sur le tableau, empilez { $order } : { $example }.
building-turns = Une pile peut changer de sens à chaque carte.
building-drawn-only =
    { $source ->
        [hand] Seule la carte piochée peut y être posée.
       *[waste] Seule la carte du dessus de la défausse peut y être posée.
    }
building-anything = Toute carte peut se poser sur toute pile du tableau, quelles que soient sa valeur et son enseigne.
building-anything-drawn =
    { $source ->
        [hand] La carte piochée
       *[waste] La carte du dessus de la défausse
    } peut se poser sur toute pile du tableau, quelles que soient sa valeur et son enseigne. De là, une carte ne peut partir que vers une fondation, et seulement si elle est sur le dessus.
building-free-uncovered = Une carte du tableau est libre dès qu’aucune autre ne la chevauche.
building-free-uncovered-turns = Une carte du tableau devient libre, et se retourne, dès qu’aucune autre ne la chevauche.
building-free-all = Toutes les cartes du tableau sont libres.
building-free-tops = La carte du dessus de chaque pile du tableau est libre.
building-none = On n’y empile jamais de cartes.

building-gist = suites { FORM($order, form: "brief") }
building-equal-rank-gist = réunissez les quatre cartes de chaque valeur
building-anything-gist = stockez les cartes avant de les monter
building-detail = suites { FORM($order, form: "brief") }
building-trait = on empile { $order }
building-none-trait = on n’empile pas
building-anything-trait = toute carte va sur toute pile
building-anything-drawn-trait = la carte piochée va sur toute pile

groups-single = Seule la carte du dessus d’une pile peut bouger, une carte à la fois.
groups-run = Les cartes ainsi empilées forment une suite. Vous pouvez déplacer la carte du dessus d’une pile, ou tout ou partie de la suite qui la termine, partout où la première carte du groupe se place.
groups-suit-run = La carte du dessus d’une pile peut toujours bouger. Plusieurs cartes ne se déplacent ensemble que si elles se suivent et sont de même enseigne.
groups-color-run = La carte du dessus d’une pile peut toujours bouger. Plusieurs cartes ne se déplacent ensemble que si elles se suivent et sont de même couleur.
groups-alternate-run = La carte du dessus d’une pile peut toujours bouger. Plusieurs cartes ne se déplacent ensemble que si elles se suivent en couleurs alternées.
groups-loose = Toute carte visible peut bouger, même très enfouie. Celles qui la recouvrent l’accompagnent, en ordre ou non.
groups-top-or-pile = Vous pouvez déplacer la carte du dessus d’une pile, ou la pile entière si toutes ses cartes se suivent, mais jamais une partie seulement.
groups-pile = Au sein du tableau, seule une pile entière peut bouger, et toutes ses cartes doivent se suivre.
groups-equal-rank = Les cartes de même valeur au sommet d’une pile peuvent se déplacer ensemble.
groups-one-way = Une suite doit garder le même sens d’un bout à l’autre.
groups-by-space =
    Les cartes se déplacent une à une. Pour aller plus vite, vous pouvez en déplacer plusieurs qui se suivent s’il y a la place de le faire carte par carte : { $room ->
        [cells] une carte de plus qu’il n’y a de cellules libres.
        [spaces] deux cartes avec une pile vide, quatre avec deux, et ainsi de suite.
       *[both] une carte de plus qu’il n’y a de cellules libres, et le double pour chaque pile vide.
    }
groups-by-space-target = Une pile vide ne compte pas si elle est la destination.

groups-loose-detail = toute carte visible bouge
groups-suit-run-detail = blocs d’une enseigne
groups-single-detail = carte par carte
groups-single-trait = une seule carte bouge à la fois
groups-run-trait = toute suite se déplace
groups-suit-run-trait = seules les suites d’une enseigne se déplacent
groups-color-run-trait = seules les suites d’une couleur se déplacent
groups-alternate-run-trait = seules les suites alternées se déplacent
groups-by-space-trait = les suites se déplacent selon la place libre
groups-loose-trait = toute carte visible se déplace
groups-top-or-pile-trait = on déplace la carte du dessus ou la pile entière
groups-pile-trait = seules les piles entières se déplacent

spaces-filler-rank = { a-rank }
spaces-filler-below-base = une carte juste sous la valeur de base
spaces-filler-any = n’importe quelle carte
spaces-an-empty-pile = une pile vide
spaces-the-space = la pile vide
spaces-stay-empty = { $space } ne se remplit pas
spaces-from-waste = { $space } ne se remplit que depuis la défausse
spaces-from-waste-with = { $space } ne se remplit que depuis la défausse, avec { $filler }
spaces-take-any =
    { $takesGroup ->
        [true] { $space } accepte toute carte ou tout groupe déplaçable
       *[false] { $space } accepte n’importe quelle carte
    }
spaces-take-only =
    { $takesGroup ->
        [true] { $space } accepte seulement { $filler }, avec ou sans cartes à sa suite
       *[false] { $space } accepte seulement { $filler }
    }
spaces-take-one = { $rule }, mais une seule, jamais un groupe
spaces-reserve-first = tant que la réserve a des cartes, elles seules peuvent remplir { $space }. Ensuite, { $rule }
spaces-rule = { CAPITALISE($rule) }.
spaces-rule-after-refills = S’il n’y a plus de carte à prendre, { $rule }.
spaces-as-building = Une pile vide se remplit de la même façon.

spaces-rank-detail = { plural-rank } sur les vides
spaces-refill-only-trait = vous ne remplissez pas vous-même les piles vides
spaces-stay-empty-trait = les piles vides le restent
spaces-from-waste-trait = seule la défausse remplit les piles vides
spaces-reserve-first-trait = la réserve remplit d’abord les piles vides
spaces-take-one-trait = une pile vide n’accepte qu’une carte
spaces-take-any-trait = une pile vide accepte toute carte
spaces-take-only-trait = une pile vide accepte seulement { $filler }

refusal-not-a-run =
    Des cartes ne bougent ensemble que si elles { $link ->
        [rank] ont la même valeur
        [suit-or-rank] ont la même valeur, ou se suivent dans la même enseigne
        [suit] se suivent dans la même enseigne
        [color] se suivent dans la même couleur
        [alternate] se suivent en couleurs alternées
        [other-suit] se suivent en changeant d’enseigne
       *[any] se suivent
    }.
refusal-whole-pile-only = Seule une pile entière peut être déplacée.
refusal-top-or-pile = Déplacez la carte du dessus ou la pile entière, pas une partie.
refusal-too-few-spaces =
    La place libre ne permet de déplacer { $room ->
        [one] qu’une carte
       *[other] que { $room } cartes
    } à la fois.
refusal-home-only = Les cartes de la réserve ne vont qu’aux fondations.
refusal-from-waste-only = Seule la carte piochée peut se poser sur le tableau.
refusal-no-building = Dans ce jeu, on n’empile pas les cartes.
refusal-space-misfit = Sur une pile vide, il faut { $wanted }.
refusal-space-from-waste = Seule la carte piochée peut remplir une pile vide.
refusal-space-from-reserve = Tant qu’il en reste, seules les cartes de la réserve remplissent une pile vide.
refusal-space-takes-one = Une pile vide n’accepte qu’une carte à la fois.
