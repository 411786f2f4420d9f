tap-no-card = Cette carte n’est pas sur la table.
tap-nowhere = { opening-card } ne peut aller nulle part.
tap-no-neighbour =
    { $suits ->
        [color] Sur une fondation, une carte se pose sur une carte de même couleur et de valeur voisine.
        [suit] Sur une fondation, une carte se pose sur une carte de même enseigne et de valeur voisine.
        [alternate] Sur une fondation, une carte se pose sur une carte de l’autre couleur et de valeur voisine.
        [other-suit] Sur une fondation, une carte se pose sur une carte d’une autre enseigne et de valeur voisine.
       *[any] Sur une fondation, une carte se pose sur une carte de valeur voisine.
    }
