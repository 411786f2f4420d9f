course-written =
    { $suits }, selon l’ordre { LIST($ranks, style: "narrow") }{ $isOpen ->
        [true] , à partir de sa première carte
       *[false] { "" }
    }
course-there-and-back = { $suits }, en montant { course-first-to-last }, puis en redescendant de l’autre { $last } { FORM($first, article: "to") }
foundations-order-ends =
    { $repeats ->
        [true] L’ordre reprend jusqu’à ce que la pile compte { count-cards }.
       *[false] Une pile complète compte { count-cards }.
    }
foundations-order-repeats-freely = L’ordre reprend autant de fois que les cartes le permettent.
foundations-order-detail = un ordre inhabituel

foundations-whole =
    { $foundations ->
        [1] La fondation suivante
       *[other] Chacune des { SPELL($foundations) } autres
    } n’accepte, en un seul coup, qu’une suite complète du tableau, { $course }.

foundations-reversible = Elles peuvent aussi toutes descendre : la première carte ajoutée à l’une d’elles décide pour toutes.
foundations-reversible-detail = sens au choix
foundations-kind-reversible = { $suits }, toutes montantes ou toutes descendantes, au choix
prompt-direction = La première carte ajoutée à une fondation décide si toutes montent ou descendent.
building-keeps-direction = Une carte seule accepte les deux sens, mais une pile de deux cartes ou plus doit garder le sien.
building-keeps-direction-trait = on empile { $order }, avec un seul sens par pile
refusal-turns-back = Une pile doit garder son sens.

foundations-distinct-suits = Les { plural-rank } qui les ouvrent doivent être d’enseignes toutes différentes.
own-suit-rule = Seuls les { plural-suit } vont sur la fondation. N’importe lequel peut l’ouvrir, puis elle se construit en ordre croissant.
own-suit-idle = Ces règles ne valent pas pour les { plural-suit } : ils ne vont que sur la fondation, et rien ne s’empile dessus.
own-suit-gist = extrayez les { plural-suit } et triez le reste
own-suit-kind = pour les { plural-suit } uniquement
place-suit = { CAPITALISE($suit) }
refusal-suit-goes-home = Les { plural-suit } ne vont que sur la fondation.
refusal-misfit-of-other-suits = Cette carte ne va pas là.
