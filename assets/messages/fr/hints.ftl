hint-wins = Gagne la partie

hint-shuffles = Mélange le reste pour une nouvelle chance
hint-redeals-to-free = Redistribue en vue de libérer { the-card }
hint-redeals = Amène d’autres cartes sur le dessus
hint-closes-up = Comble les trous
hint-closes-up-and-deals = Resserre les cartes et en distribue d’autres
hint-deals-first = Distribuer d’abord ne coûte rien, et en montre plus
hint-turns-to-foundation = Retourne une nouvelle carte sur laquelle jouer
hint-shows-next = Montre la carte suivante
hint-gathers = Ramasse les cartes pour un nouveau passage
hint-deals = Distribue de nouvelles cartes
hint-starts-pass = Entame un nouveau passage
hint-draws-on = Avance dans la pioche
hint-draws-new = Montre une nouvelle carte à jouer
hint-looks-first = Parcourez d’abord le reste de la pioche
hint-seeks = Piochez jusqu’à une carte jouable
hint-drawn-card =
    jusqu’{ FORM($card, article: "to") }{ $use ->
        [pair] , qui forme une paire
        [home] , qui peut monter
        [build] , à poser sur { the-other }
        [space] , pour une colonne vide
       *[unsaid] { "" }
    }
hint-draws-to = Piochez { hint-drawn-card }
hint-goes-round-to = Refaites le tour de la pioche { hint-drawn-card }

hint-turns-up =
    { $later ->
        [true]
            { $count ->
                [one] Permettra de retourner une carte
               *[other] Permettra de retourner { $count } cartes
            }
       *[false]
            { $count ->
                [one] Retourne une nouvelle carte
               *[other] Retourne { $count } nouvelles cartes
            }
    }
hint-turns-up-under =
    { $later ->
        [true] Permettra de retourner la carte sous { the-card }
       *[false] Retourne la carte sous { the-card }
    }
hint-turns-up-in-pile =
    { $later ->
        [true] Permettra de retourner une carte dans { the-pile }
       *[false] Retourne une carte dans { the-pile }
    }
hint-clears-run =
    { $later ->
        [true] Permettra de retirer une suite complète
       *[false] Retire une suite complète
    }
hint-empties =
    { $later ->
        [true] Permettra de vider une colonne
       *[false] Vide une colonne
    }
hint-sends-home =
    { $later ->
        [true] Permettra de monter { the-card }
       *[false] Monte { the-card } sans risque
    }
hint-starts-foundation = Ouvre une fondation avec { the-card }

hint-frees = Libère { the-card }
hint-frees-for-home = Libère { the-card }, qui pourra monter
hint-makes-place = Fait une place pour { the-card }
hint-makes-place-to-turn-up = Fait une place pour { the-card }, afin de retourner une carte
hint-lets-follow-home = Permet de monter ensuite { the-card }

hint-takes-home = Monte { the-card }
hint-frees-cell = Libère une cellule
hint-lengthens-run = Allonge une suite
hint-joins-suit = Réunit une suite à { $suit }
hint-out-of-reserve = Sort { the-card } de la réserve
hint-parks = Range { the-card } à l’endroit le moins gênant
hint-into-play = Met en jeu { the-card }
hint-fills-column = Remplit la colonne vide, pour pouvoir distribuer
hint-fills-pile = Remplit { the-pile }, pour pouvoir distribuer
hint-uncovers = Dégage { the-card }
hint-moves-aside = Met de côté { the-card }
hint-improves = Mène à une meilleure position
hint-builds-on = Empile sur { the-card }

hint-clears = Retire { the-card }
hint-clears-pair = Retire { the-card } et { the-other }
hint-clears-set = Retire { count-cards } d’un coup
hint-gathers-rank = Réunit deux cartes de même valeur
hint-scores-line =
    { $line ->
        [row] Marque { tally-points } dans sa rangée
       *[column] Marque { tally-points } dans sa colonne
    }
hint-improves-line =
    { $line ->
        [row] Améliore les chances de sa rangée
       *[column] Améliore les chances de sa colonne
    }
hint-spoils-least = Gâche le moins de chances
hint-new-hand = Cette main ne peut plus rien d’utile
hint-tries-post = Éprouve un poste caché, et révèle sa force
hint-breaches = Ouvre une brèche dans la muraille
hint-takes-post = Prend un poste sur le chemin du trône
hint-lets-follow = Permet d’enchaîner avec { the-card }
hint-lets-more-follow =
    { $count ->
        [one] Permet d’enchaîner { $count } carte de plus
       *[other] Permet d’enchaîner { $count } cartes de plus
    }
hint-to-hour = Met { the-card } à sa place
hint-folds = Laisse une pile de moins
hint-into-row = Place { the-card } dans sa rangée pour de bon
hint-opens-gap = Ouvre un trou pour { the-card }
hint-starts-row = Commence une rangée avec { the-card }
hint-puts-after = Place { the-card } après { the-other }

hint-waits-for-look = { opening-card } peut attendre : la pioche repassera, et la connaître montre quels coups sont payants.
hint-waits-for-draw = { opening-card } peut attendre : ce coup restera possible après la pioche, et vous aurez vu une carte de plus.
hint-waits-to-hold = { opening-card } pourrait monter, mais doit d’abord accueillir { the-other }.
hint-waits-as-base = { opening-card } pourrait monter, mais peut encore servir de support.
hint-waits-for-rival = { opening-card } pourrait bouger, mais { the-other } fera meilleur usage de cette place.
hint-waits = { opening-card } pourrait se jouer maintenant, mais on gagne à attendre.

hint-is-stale = Les cartes ont bougé depuis cet indice.
