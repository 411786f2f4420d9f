gallery-rows-goal = Retirez les as, et complétez chaque case des rangées avec ses { count-cards }.
shape-gallery = { count-rows } de { SPELL($columns) } cases, qui reçoivent chacune une carte visible
dealing-row-starters = La première case de chaque rangée reçoit une carte de la valeur de départ de cette rangée.
gallery-rows-heap-set-up = La fondation, où vont les as retirés, est vide au départ.
gallery-rows-course =
    { $row ->
        [1] la première rangée reçoit
        [2] la deuxième
        [3] la troisième
       *[other] la quatrième
    } { LIST($ranks, type: "unit", style: "narrow") }
gallery-rows-rule = Construisez chaque case { $order } : { LIST($courses) }.
gallery-rows-starting = Une case vide n’accepte que la valeur de départ de sa rangée, de n’importe quelle enseigne. On n’empile sur une case que si sa carte du dessous a cette valeur : toute autre carte ne fait qu’y gêner.
gallery-rows-free = La carte du dessus de chaque case peut bouger, une carte à la fois.
gallery-rows-swaps = Deux cartes isolées des rangées peuvent s’échanger si chacune arrive dans la rangée qui commence par sa valeur. Déposez l’une sur l’autre.
gallery-rows-aces = Tout as libre peut être retiré vers la fondation.
gallery-rows-reserve = La carte du dessus de chaque pile de la réserve est libre elle aussi.
gallery-rows-reserve-refills = Une pile de la réserve vidée reçoit aussitôt { count-cards } de la pioche.
gallery-rows-reserve-waits = Une pile de la réserve vidée attend la distribution suivante.
gallery-rows-parking = Une fois la pioche épuisée, une pile vide de la réserve accepte une carte libre, n’importe laquelle.
gallery-rows-needs-full-rows = Vous ne pouvez pas distribuer tant qu’une case des rangées est vide.

gallery-rows-gist = suites { FORM($order, form: "brief") }
gallery-rows-swaps-detail = échanges permis
gallery-rows-parking-detail = cases libres à la fin
gallery-rows-full-rows-detail = rangées pleines exigées
gallery-rows-swaps-trait = les cartes isolées peuvent s’échanger
gallery-rows-no-swaps-trait = les cartes ne s’échangent jamais
gallery-rows-parking-trait = la réserve accepte des cartes à la fin
gallery-rows-no-parking-trait = la réserve n’accepte jamais de carte
gallery-rows-any-time-trait = on distribue à tout moment
gallery-rows-refills-trait = la réserve se regarnit
gallery-rows-waits-trait = la réserve attend la distribution suivante
goal-gallery-trait = on gagne en complétant les rangées
dealing-row-starters-trait = chaque rangée est déjà commencée
score-gallery = chaque as retiré et chaque carte mise en ordre dans les rangées

caption-complete = Complet
hint-starts-place = Ouvre une case avec { the-card }
hint-swaps = Échange { the-card } et { the-other }

refusal-place-misfit = Cette carte ne va pas là.
refusal-row-starts-with = Pour ouvrir une case de cette rangée, il faut { $wanted }.
refusal-place-blocked = { opening-card } ne peut pas ouvrir une case de cette rangée : rien ne se pose dessus.
refusal-no-parking = Seule une pile vide de la réserve accepte une carte, et une fois la pioche épuisée.
refusal-empty-place-blocks = Remplissez toutes les cases des rangées avant de distribuer.
