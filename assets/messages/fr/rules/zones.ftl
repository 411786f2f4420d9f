# With `article: "of"`, it follows "les cartes".
zone-name =
    { $article ->
        [of]
            { $zone ->
                [corners] des coins
                [sides] des côtés
                [row-ends] des bouts de rangée
                [top-row] de la rangée du haut
                [second-row] de la deuxième rangée
                [third-row] de la troisième rangée
                [bottom-row] de la rangée du bas
               *[waste] de la défausse
            }
       *[definite]
            { $zone ->
                [corners] les coins
                [sides] les côtés
                [row-ends] les bouts de rangée
                [top-row] la rangée du haut
                [second-row] la deuxième rangée
                [third-row] la troisième rangée
                [bottom-row] la rangée du bas
               *[waste] la défausse
            }
    }
zone-pile =
    { $zone ->
        [corners] une pile de coin
        [sides] une pile de côté
        [row-ends] une pile en bout de rangée
        [top-row] une pile de la rangée du haut
        [second-row] une pile de la deuxième rangée
        [third-row] une pile de la troisième rangée
       *[bottom-row] une pile de la rangée du bas
    }
zone-range = les piles { $first } à { $last } forment { $zone }
zone-listed =
    { COUNT($numbers) ->
        [1] la pile { LIST($numbers) } forme
       *[other] les piles { LIST($numbers) } forment
    } { $zone }
zones-set-up = { CAPITALISE(LIST($zones)) }.

zone-from = { CAPITALISE($pile) } n’accepte que les cartes { FORM($source, article: "of") }.
zone-sends-home = Seules les cartes { FORM($zone, article: "of") } peuvent monter aux fondations.
zone-barred = Jusqu’à la première redistribution, les cartes { FORM($zone, article: "of") } ne peuvent pas monter sur les fondations des { plural-rank }.
zone-refills = { CAPITALISE($pile) }, une fois vide, est aussitôt regarnie depuis { $sources }.
zone-spaces = Une pile vide qui n’est pas regarnie accepte toute carte autorisée à y aller.
zone-opens = { CAPITALISE($pile) }, une fois vide, accepte toute carte. Les autres piles restent vides.

zones-climb-detail = de rangée en rangée
zones-trait = des règles propres pour { $zones }
zones-none-trait = les mêmes règles pour toutes les piles

refusal-wrong-zone = { zone-from }
refusal-zone-stays-empty = Seule { $pile } peut être remplie une fois vide.
refusal-zone-keeps = { zone-sends-home }
refusal-zone-barred = Jusqu’à la première redistribution, les cartes { FORM($zone, article: "of") } ne montent pas sur les { plural-rank }.

cells-from-waste = Une cellule accueille une seule carte, venue de la défausse, jusqu’à ce que vous la jouiez.
reserve-capped-set-up = La dernière est posée en travers des autres.
reserve-capped = Les autres piles ne sont libres qu’une fois partie celle qui est posée en travers.
reserve-fills-no-space = Une carte de la réserve ne peut pas remplir une pile vide.
caption-from-waste = De la défausse

refusal-cell-from-waste = Une cellule n’accepte que les cartes de la défausse.
refusal-reserve-fills-no-space = Une carte de la réserve ne peut pas remplir une pile vide.
