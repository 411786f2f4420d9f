tour-name =
    { $tour ->
       *[klondike] La piste du Klondike
        [golf] Des hauts et des bas
        [cells] De cellule en cellule
        [pairs] Deux par deux
        [spider] Dans la toile
        [yukon] Le Grand Nord
    }
tour-about =
    { $tour ->
       *[klondike] Une même table, et une pioche toujours plus avare.
        [golf] Des jeux rapides, une valeur plus haut ou plus bas.
        [cells] Toutes les cartes en vue, et un peu de place pour réfléchir.
        [pairs] Videz la table une paire après l’autre.
        [spider] D’une seule enseigne aux quatre.
        [yukon] Pas de pioche, et toute carte visible se déplace.
    }

tour-stop =
    { $game ->
       *[klondike] Pour commencer : piochez carte par carte, à volonté.
        [klondike-draw-3] Piochez par trois : la plupart des cartes sont hors de portée.
        [klondike-turn-three] Pareil, mais avec seulement trois passages de la pioche.
        [klondike-vegas] Carte par carte, un seul passage, et une mise fictive.
        [tripeaks] Pour commencer : videz trois pics par valeurs voisines.
        [relaxed-golf] Cette fois, sept colonnes dont toutes les cartes sont visibles.
        [golf] Pareil, mais une série ne passe pas du roi à l’as.
        [black-hole] Aucune pioche : tout le paquet doit partir en une série.
        [freecell] Pour commencer : quatre cellules, et presque tout se gagne.
        [bakers-game] La même disposition, mais il faut empiler par enseigne.
        [eight-off] Huit cellules compensent, mais les vides sont aux rois.
        [seahaven-towers] Retour à quatre cellules, avec dix piles plus courtes.
        [relaxed-pyramid] Pour commencer : videz la pyramide par paires de 13.
        [pyramid] Cette fois, il faut aussi vider la pioche.
        [monte-carlo] Des paires qui se touchent, dans une grille qui se resserre.
        [nestor] Encore des paires, au bout de huit colonnes visibles.
        [spider-1-suit] Pour commencer : huit suites du roi à l’as, tout à pique.
        [spider-2-suits] Avec les cœurs. Seule une suite d’une enseigne se déplace.
        [relaxed-spider] Quatre enseignes, mais on distribue même sur une pile vide.
        [spider] Le vrai : remplissez chaque pile vide avant de distribuer.
        [moosehide] Pour commencer : descendez en changeant d’enseigne.
        [yukon] Cette fois, les couleurs doivent alterner.
        [alaska] Empilez par enseigne, en montant ou en descendant.
        [russian-solitaire] Par enseigne, en descendant. Peu de donnes se gagnent.
    }
