lesson-offer = Vous découvrez { $game } ?
lesson-offer-take = Suivre une leçon
lesson-offer-decline = Pas de leçon, merci
lesson-offer-spoken = Vous découvrez { $game } ? Une leçon est proposée sous la table.
lesson-offer-region = Proposition de leçon

lesson-title = Leçon : { $game }
lesson-practice = Entraînement : rien ne compte ici
lesson-progress = Étape { $step } sur { $steps }
lesson-start-title = Le but et les piles
lesson-length =
    { $count ->
        [one] Vous jouerez un coup.
       *[other] Vous jouerez { SPELL($count) } coups, un de chaque sorte.
    }
lesson-relative-title = Si vous connaissez { $relative }
lesson-relative =
    { $count ->
        [1] Le jeu { $game } se joue de la même façon, à une différence près :
       *[other] Le jeu { $game } se joue de la même façon, à ces différences près :
    }
lesson-relative-same = Le jeu { $game } a presque les mêmes règles.
lesson-difference = { CAPITALISE($trait) }
lesson-end-title = À vous de jouer
lesson-rest = Bon à savoir aussi :
lesson-end = Si vous bloquez, « Indice » suggère un coup et dit pourquoi. Les règles peuvent rester ouvertes à côté de la table.

lesson-skill =
    { $skill ->
        [choice] Choisir la base
        [build] Sur le tableau
        [home] Vers les fondations
        [discard] Retirer des cartes
        [set] Une plus grande combinaison
        [alone] Une carte seule
        [bottom] La carte du dessous
        [group] Plusieurs cartes à la fois
        [cell] Entrer en cellule
        [fromCell] Sortir d’une cellule
        [reserve] La réserve
        [draw] La pioche
        [waste] La défausse
        [refill] Quand une pile se vide
        [space] Une case vide
        [takeBack] Redescendre d’une fondation
        [buriedDraw] Une carte enfouie
        [turnOver] Quand la pioche est épuisée
       *[redeal] La redistribution
    }
lesson-rule =
    { $skill ->
        [set] Plus de deux cartes peuvent partir ensemble, si elles forment une combinaison.
        [alone] Une carte qui n’a pas besoin de partenaire part toute seule.
        [bottom] Une carte libre au fond d’une pile se joue comme celle du dessus.
        [fromCell] Une carte peut quitter sa cellule dès qu’elle se place ailleurs, ce qui fait de la place pour une autre.
       *[waste] La carte du dessus de la défausse se joue comme les autres. Celle du dessous devient alors libre.
    }

lesson-later =
    { $count ->
        [one] Un coup plus tard…
       *[other] { $count } coups plus tard…
    }
lesson-other-deal = Dans une autre donne…
lesson-task = { $move }.
lesson-gesture =
    { $gesture ->
        [transfer] Faites-y glisser la carte, ou cliquez dessus.
        [group] Saisissez cette carte : celles qui la couvrent suivront.
        [pair] Cliquez sur l’une des cartes, puis sur l’autre.
        [set] Cliquez sur les cartes entourées.
        [ends] Cliquez sur la première, puis sur la dernière.
        [stock] Un clic sur la pioche suffit.
       *[redeal] Cliquez sur la case entourée.
    }
lesson-other-move = Ce coup est permis, mais cette étape en enseigne un autre.
lesson-done = Bien joué.

lesson-back = Retour
lesson-next = Suivant
lesson-skip = Passer
lesson-show = Revoir
lesson-whole = Leçon complète
lesson-play = Jouer

pile-label =
    { $kind ->
        [tableau] Tableau
        [foundation]
            { $count ->
                [one] Fondation
               *[other] Fondations
            }
        [cell]
            { $count ->
                [one] Cellule
               *[other] Cellules
            }
        [reserve] Réserve
        [waste] Défausse
        [discards] Écart
       *[stock] Pioche
    }
