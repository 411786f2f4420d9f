rules-screen-make-own = Créer ma version…
editor-title =
    { $edits ->
        [true] Modifier mon jeu
       *[false] Créer ma version
    }
editor-name = Nom
editor-first-name = { $game } maison
editor-edit-note = De nouvelles règles ouvrent de nouvelles statistiques. Les parties passées gardent les leurs.
editor-reset = Tout réinitialiser
editor-save = Enregistrer
editor-save-and-play = Enregistrer et jouer
editor-limits = Un jeu peut compter jusqu’à { $decks } paquets, { $cells } cellules et { $piles } piles en tout, avec au plus { $cards } cartes distribuées par pile.
editor-preview = Aperçu du jeu
editor-twin =
    { $isExact ->
        [true] Ce sont les règles du jeu { $game }.
       *[false] Ce jeu se joue exactement comme { $game }. Seuls le score ou les numéros de donne diffèrent.
    }
editor-more =
    { $count ->
        [one] { $count } autre règle
       *[other] { $count } autres règles
    }

editor-section-cards = Cartes
editor-section-columns = Colonnes
editor-section-building = Empilement
editor-section-spaces = Colonnes vides
editor-section-cells = Cellules
editor-section-reserve = Réserve
editor-section-stock = Pioche
editor-section-redeals = Redistributions
editor-section-foundations = Fondations
editor-section-discards = Paires et retraits
editor-section-goal = But
editor-section-scoring = Score
editor-record =
    { $section ->
        [foundations] Fondations de type { $number }
        [discards] Combinaison { $number }
       *[other] Zone { $number }
    }

editor-pile-count =
    { $part ->
        [reserve] Piles de la réserve
       *[tableau] Nombre de colonnes
    }
editor-heights =
    { $part ->
        [reserve] Cartes par pile de la réserve
       *[tableau] Cartes par colonne
    }
editor-height =
    { $part ->
        [reserve] Cartes de la pile { $number } de la réserve
       *[tableau] Cartes de la colonne { $number }
    }
editor-heights-rising = 1, 2, 3, etc.
editor-heights-falling = en baisse, jusqu’à 1
editor-heights-alike =
    { $count ->
        [0] aucune
       *[other] { $count } chacune
    }
editor-heights-own = comme ci-dessous
editor-faces =
    { $part ->
        [reserve] Visibles dans la réserve
       *[tableau] Visibles dans les colonnes
    }
editor-facing =
    { $facing ->
       *[all] toutes les cartes
        [top] celle du dessus
        [two] les deux du dessus
        [three] les trois du dessus
        [five] les cinq du dessus
        [alternate] une sur deux
        [none] aucune
    }
editor-facing-own = comme dans l’original

editor-list-item = { $label }, élément { $number }
editor-list-add = Ajouter
editor-list-remove = Retirer le dernier

editor-faults = Ces règles ne sont pas encore compatibles.
editor-rule =
    { $isElsewhere ->
        [true] « { $section } : { $label } »
       *[false] « { $label } »
    }
editor-rule-answered = { editor-rule } sur « { $answer } »
editor-needs = Cela nécessite { LIST($others, type: "disjunction") }.
editor-excludes = C’est incompatible avec { $other }.
editor-deals-too-many =
    { $hasStock ->
        [true] La donne prend { $count } cartes sur { $cards } : il n’en reste aucune pour la pioche. Distribuez-en moins, ou ajoutez un paquet.
       *[false] La donne prend { $count } cartes, mais il n’y en a que { $cards }. Distribuez-en moins, ou ajoutez un paquet.
    }
editor-deals-too-few = La donne prend { $count } des { $cards } cartes. Distribuez le reste, ou ajoutez une pioche.
editor-no-room = Les fondations ne peuvent recevoir que { $room } des { $count } cartes.
editor-fault = { $rule } – { $problem }

own-game-survey-starting = Le solveur essaie quelques donnes…
own-game-survey-progress = Le solveur a essayé { $tried } des { $deals } donnes.

gallery-own = Mes jeux
gallery-own-empty = Ouvrez les règles d’un jeu et choisissez « Créer ma version », ou ouvrez un fichier de jeu que l’on vous a envoyé.
gallery-own-open = Ouvrir un fichier de jeu…
own-game-saved = { $game } figure maintenant dans « Mes jeux », dans la galerie.
own-game-already-here = Vous avez déjà ce jeu, sous le nom { $game }.
own-game-yours = Un jeu personnel
own-game-edit = Modifier…
own-game-share = Partager le fichier…
own-game-delete = Supprimer…
own-game-delete-title = Supprimer ce jeu ?
own-game-delete-action = Supprimer
own-game-delete-note = { $game } quittera « Mes jeux ». Ses statistiques et ses parties passées sont conservées, de même qu’une donne en cours.
own-game-retired = Ces règles ne figurent plus dans « Mes jeux ».
own-game-restore = Restaurer
