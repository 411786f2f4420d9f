rules-screen-back = Retour à { $game }
rules-screen-house-rules = Règles maison…
rules-screen-keep-beside = Garder à côté
rules-screen-to-table = Aller à la table
rules-screen-to-daily = Aller au défi
rules-screen-play =
    { $inProgress ->
        [true] Reprendre { $game }
       *[false] Jouer à { $game }
    }
rules-screen-with-house-rules = Avec vos règles maison : { $rules }.
rules-screen-picture = { $game } : disposition de départ
rules-screen-aliases =
    { COUNT($aliases) ->
        [1] Autre nom : { LIST($aliases) }
       *[other] Autres noms : { LIST($aliases, style: "narrow") }
    }

rules-beside-title = Règles : { $game }
rules-beside-close = Fermer les règles

rules-screen-goal = But
rules-screen-set-up = Mise en place
rules-screen-how-to-play = Déroulement
rules-screen-special = Particularités
rules-screen-tips = Conseils
rules-screen-related =
    { $hasHouseRules ->
        [true] Jeux proches, hors règles maison
       *[false] Jeux proches
    }
rules-screen-winnable =
    { $hasHouseRules ->
        [true] Donnes gagnables, hors règles maison
       *[false] Donnes gagnables
    }
