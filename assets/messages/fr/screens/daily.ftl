calendar-title = Défi du jour
calendar-current-streak = Série en cours
calendar-longest-streak = Meilleure série
calendar-days-won = Jours réussis
calendar-today = Aujourd’hui
calendar-month-before = Mois précédent
calendar-month-after = Mois suivant
calendar-mark =
    { $mark ->
        [won] Réussi le jour même
        [late] Réussi plus tard
        [tried] Tenté
        [missed] Manqué
       *[open] Pas encore joué
    }
calendar-day = { $date }, { $game } : { calendar-mark }
calendar-day-extras = { $day }. Autres réussites : { LIST($tiers) }

calendar-chosen-day = Jour choisi
calendar-chosen-today = Aujourd’hui · { $date }
calendar-level =
    { $level ->
        [gentle] Tranquille
       *[moderate] Modéré
        [tough] Corsé
    }
calendar-rules-of = Règles : { $game }
calendar-challenges = Les défis de ce jour
calendar-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
calendar-assisted = Assisté
calendar-invitation-tried = Votre partie vous attend. Cette donne est gagnable.
calendar-invitation-today = Tout le monde a la même donne aujourd’hui, et elle est gagnable.
calendar-invitation-past = Vous pouvez encore réussir ce défi, mais il ne prolongera aucune série.
calendar-invitation-extra =
    { $isTried ->
        [true] Votre partie vous attend. L’objectif est atteignable depuis le début.
       *[false] L’objectif est atteignable. Il compte pour le badge du mois.
    }
calendar-play = Jouer
calendar-continue = Reprendre
calendar-play-again = Rejouer

comparison-you = Vous
comparison-solver = Solveur
comparison-moves =
    { $count ->
        [one] <b>{ $count }</b> coup
       *[other] <b>{ $count }</b> coups
    }
comparison-matched = Vous avez égalé le solveur.
comparison-better =
    { $gap ->
        [one] Vous avez battu le solveur d’un coup.
       *[other] Vous avez battu le solveur de { $gap } coups.
    }
comparison-worse = Le solveur en a joué { $gap } de moins, en voyant toutes les cartes.
comparison-copy = Copier le résultat

daily-result-title = Défi du jour Baize, { $date }
daily-result-moves =
    { $moves ->
        [one] ♠ { $game } : victoire en { $moves } coup (solveur : { $solverMoves })
       *[other] ♠ { $game } : victoire en { $moves } coups (solveur : { $solverMoves })
    }
daily-result-assisted = assistée
daily-result-streak = { $days } jours de suite

calendar-badges = Badges du mois
calendar-badge-name =
    { $badge ->
        [bronze] de bronze
        [silver] d’argent
        [gold] d’or
       *[perfect] parfait
    }
calendar-badge-earned =
    { $badge ->
        [bronze] Un mois de bronze
        [silver] Un mois d’argent
        [gold] Un mois d’or
       *[perfect] Un mois parfait
    }
calendar-won-in-month =
    { $count ->
        [0] Trois défis par jour
        [one] { $count } réussi dans le mois
       *[other] { $count } réussis dans le mois
    }
calendar-badge-next =
    Encore { $count } pour { $badge ->
        [bronze] le bronze
        [silver] l’argent
        [gold] l’or
       *[perfect] le sans-faute
    }
calendar-badge-all = Les { $count } défis sont réussis
calendar-badge =
    { $isEarned ->
        [true] Badge { calendar-badge-name }, obtenu avec { $count } défis
       *[false] Le badge { calendar-badge-name } demande { $count } défis
    }
