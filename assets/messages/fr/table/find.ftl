find-title = Chercher une carte
find-prompt = Valeur ou enseigne ?
find-keys = Tapez une valeur. Les flèches haut et bas choisissent une enseigne, Entrée ramène à la table et Échap ferme la barre.
find-count =
    { $count ->
        [0] Aucune en vue
       *[other] { $count } en vue
    }
find-close = Arrêter la recherche
speech-found =
    { $above ->
        [0] { CAPITALISE($card) }, sur { the-pile }.
        [one] { CAPITALISE($card) }, dans { the-pile }, sous une carte.
       *[other] { CAPITALISE($card) }, dans { the-pile }, sous { $above } cartes.
    }
