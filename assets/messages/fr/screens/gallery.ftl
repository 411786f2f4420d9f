gallery-title = Galerie des jeux
gallery-surprise = Au hasard
gallery-surprise-help = Jouer à l’un des jeux affichés
gallery-games = Jeux
gallery-count =
    { $count ->
        [one] { $count } jeu
       *[other] { $count } jeux
    }

gallery-search = Rechercher un jeu
gallery-search-placeholder =
    { $count ->
        [one] Chercher dans { $count } jeu
       *[other] Chercher parmi { $count } jeux
    }
gallery-search-general-words = solitaire solitaires patience patiences réussite réussites jeu jeux carte cartes famille classique standard normal original windows microsoft jouer règle règles le la les de du des au
gallery-no-match = Aucun jeu ici ne correspond à « { $query } ».
gallery-no-fit = Aucun jeu ici ne correspond aux filtres.
gallery-show-all = Afficher tous les jeux

gallery-shelves = Rayons
gallery-well-known = Les plus connus
gallery-favourites = Favoris
gallery-favourites-empty = Cliquez sur l’étoile d’un jeu pour le garder ici.
gallery-in-progress = En cours
gallery-in-progress-empty = Vos parties inachevées vous attendent ici, telles que vous les avez laissées.
gallery-recent = Récents
gallery-recent-empty = Les derniers jeux auxquels vous avez joué s’affichent ici.
gallery-not-yet-won = À gagner
gallery-not-yet-won-empty = Vous avez gagné à tous les jeux.
gallery-tours = Parcours
gallery-all = Tous les jeux
gallery-families = Familles

gallery-progress = Gagnés : { $done } sur { $goal }
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b>, c’est { $like } à une règle près : { $difference }.
gallery-suggestion-another = Un autre
gallery-suggestion-play = Essayer

gallery-decks = Paquets
gallery-decks-any = Paquets
gallery-decks-exactly =
    { $count ->
        [one] { $count } paquet
       *[other] { $count } paquets
    }
gallery-decks-at-least = { $count } paquets et +
gallery-odds = Chances
gallery-odds-help = Fréquence des victoires en jouant bien, sans annuler ni voir les cartes cachées
gallery-odds-choice =
    { $band ->
       *[any] Chances
        [usually] Bonnes
        [even] Moyennes
        [seldom] Faibles
    }
gallery-length = Durée
gallery-length-help = Un jeu court se gagne en moins de { $short } coups, un jeu long en { $long } ou plus
gallery-length-choice =
    { $length ->
       *[any] Durée
        [short] Courte
        [medium] Moyenne
        [long] Longue
    }
gallery-decider = Ce qui décide
gallery-decider-any = Hasard ou adresse

gallery-tile-on-table = Sur la table
gallery-tile-in-progress = En cours
gallery-tile-won =
    { $count ->
        [1] Gagné
       *[other] Gagné ×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Gagné avec aide
        [house] Gagné (règles maison)
    }
gallery-tile-alias = Autre nom : { $alias }
gallery-tile-rules = Règles
gallery-tile-rules-of = Règles : { $game }
gallery-favourite = Favori : { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Retirer des favoris
       *[false] Ajouter aux favoris
    }
