review-title = Analyse
review-impossible = Impossible d’analyser cette partie
review-no-moves = Aucun coup n’a encore été joué.
review-not-open = Cette analyse n’est plus ouverte. Fermez-la, puis rouvrez-la.
review-no-mistake-there = L’analyse n’a relevé aucune erreur à ce coup.
review-counts-as-hint = Cette donne est encore en cours. Si vous la poursuivez, l’analyse compte pour un indice.
review-judged-by-win = Cet objectif demande presque une victoire : les coups sont donc jugés sur les chances de gagner toute la partie.

review-won = Vous avez gagné.
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] L’analyse n’a trouvé aucune erreur, et les cartes vous ont souri.
               *[false] L’analyse n’a trouvé aucune erreur.
            }
        [one] Un coup vous a fait prendre un risque inutile.
       *[other] { $mistakes } coups vous ont fait prendre des risques inutiles.
    }
review-unwinnable-detail = La courbe montre vos chances apparentes, d’après les cartes que vous aviez vues.
review-lost-at = La partie s’est perdue au coup { $number }.
review-costliest = C’est le coup { $number } qui vous a coûté le plus.
review-slips = Pas de grosse erreur, mais le coup { $number } était imprécis.
review-lost-within = La partie s’est perdue entre les coups { $first } et { $last }.
review-lost-within-detail = Le solveur n’a pas pu dire lequel est en cause.
review-won-until = La partie était encore gagnable avant le coup { $number }.
review-won-until-detail = Le solveur n’a pas pu trancher la suite.
review-better-was = Vous auriez mieux fait { FORM($move, form: "deed") }.
review-still-winnable = La partie était encore gagnable quand vous avez arrêté.
review-still-a-chance = Il vous restait environ { $percent } % de chances quand vous avez arrêté.
review-unlucky = Rien de ce que vous pouviez voir ne l’aurait sauvée.
review-unlucky-detail = D’après les cartes que vous aviez vues, aucun autre coup n’était nettement meilleur.
review-fair-guess = Le coup { $number } a fait perdre la partie, mais le pari était raisonnable.
review-beyond-judging = L’analyse n’a trouvé aucune erreur nette.
review-beyond-judging-detail = Les chances de gagner sont restées trop faibles pour distinguer les bons coups des mauvais.
review-undecided-detail = Le solveur n’a pas pu trancher certaines positions : une erreur a pu lui échapper.
review-pending = Premier examen…
review-provisional = Verdict provisoire
review-changed = Un examen plus poussé a changé le premier verdict.
review-goal-lost-at = L’objectif vous a échappé au coup { $number }.
review-goal-lost-within = L’objectif vous a échappé entre les coups { $first } et { $last }.
review-goal-won-until = L’objectif était encore accessible avant le coup { $number }.
review-goal-still-winnable = L’objectif était encore accessible quand vous avez arrêté.

review-progress = Coups jugés : { $done } sur { $total }
review-proving = Recherche du tournant…
review-stop = Arrêter
review-continue = Continuer
review-accuracy = Précision
review-accuracy-meaning = La part de vos chances de gagner que vos choix ont préservée. Une partie sans erreur obtient 100 %.
review-chart = Chances de gagner
review-goal-chart = Chances de réussir
review-chance-unproven = Env. { $percent } %, sans preuve
review-here = Ce coup
review-moments = Erreurs et hasard
review-moment =
    { $kind ->
        [lucky] Chance au coup { $number }
        [unlucky] Malchance au coup { $number }
        [slip] Imprécision au coup { $number }
        [blunder] Gaffe au coup { $number }
       *[mistake] Erreur au coup { $number }
    }
review-change =
    { $rises ->
        [true] +{ $points } %
       *[false] −{ $points } %
    }
review-made =
    { $origin ->
        [automatic] Coup automatique
        [hinted] Coup suggéré
        [solver] Coup du solveur
        [player] Votre coup
       *[unknown] Coup joué
    }
review-better = Meilleur coup
review-outcome =
    { $wins ->
        [true] Gagne
       *[false] Perd
    }
review-goal-outcome =
    { $wins ->
        [true] Réussit
       *[false] Échoue
    }
review-luck-of-card =
    { $kind ->
        [lucky] { opening-card } tombait bien : vos chances sont passées de { $from } % à { $to } %.
       *[unlucky] { opening-card } tombait mal : vos chances sont passées de { $from } % à { $to } %.
    }
review-luck-of-cards =
    { $kind ->
        [lucky] Les cartes sont bien tombées : vos chances sont passées de { $from } % à { $to } %.
       *[unlucky] Les cartes sont mal tombées : vos chances sont passées de { $from } % à { $to } %.
    }
review-before-move = Avant le coup <b>{ $number }</b>
review-try-again = Réessayer
review-try-move = Réessayer le coup { $number }
review-play-from-here = Jouer d’ici

practice-leave = Retour à l’analyse
practice-start-again = Recommencer
practice-not-recorded = C’est un entraînement. Rien n’est enregistré ni compté.
practice-stage =
    { $stage ->
        [looking] Trouvez un meilleur coup que celui marqué d’une croix.
        [judging] Évaluation de votre coup…
        [found] Oui, ce coup préserve vos chances. Continuez si vous voulez.
        [missed] Ce coup vous coûte des chances, lui aussi.
        [same] C’est le coup que vous aviez joué dans la partie.
        [unsure] Le solveur ne peut pas dire si ce coup est meilleur.
        [won] Cette fois, vous avez gagné.
       *[playing] Reprise à partir du coup { $number }.
    }

accuracy-whole =
    { $games ->
        [one] { $percent } % sur { $games } partie analysée
       *[other] { $percent } % en moyenne sur { $games } parties analysées
    }
accuracy-with-latest = { $percent } % en moyenne sur { $games } parties analysées, et { $latestPercent } % sur les { $latest } dernières
accuracy-point =
    { $games ->
        [one] { $date } : { $percent } %
       *[other] { $games } parties à partir du { $date } : { $percent } %
    }
