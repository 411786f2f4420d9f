statistics-title = Statistiques
statistics-hidden = Les statistiques sont masquées
statistics-hidden-help = Vos résultats sont toujours enregistrés.
statistics-show = Afficher les statistiques
statistics-empty = Aucune partie pour l’instant
statistics-empty-help = Une partie compte quand vous la gagnez, ou l’abandonnez pour une autre donne.
statistics-past-games = Historique
statistics-house-rules-apart = Les parties avec règles maison sont comptées à part.

statistics-all-games = Tous les jeux
statistics-house-rules = Règles maison
statistics-games = Jeux
statistics-with-house-rules = Avec règles maison

statistics-reset = Réinitialiser…
statistics-reset-all-title = Réinitialiser toutes les statistiques ?
statistics-reset-title = Réinitialiser { $variant } ?
statistics-reset-confirm = Réinitialiser
statistics-reset-warning =
    { $count ->
        [one] Cela efface définitivement { $count } partie passée.
       *[other] Cela efface définitivement { $count } parties passées.
    } Votre calendrier des défis et vos parties en cours sont conservés.
statistics-reset-awards = Les trophées et les marques dus à ces parties disparaissent avec elles.

statistics-game = Jeu
statistics-most-played = Les plus joués
statistics-played = Jouées
statistics-won = Gagnées
statistics-win-rate = Réussite
statistics-rate = Taux
statistics-percent = { $percent } %
statistics-streak = Série
statistics-best-streak = Série max.
statistics-best-time = Temps min.
statistics-fewest-moves = Coups min.
statistics-best-score = Score max.
statistics-best-timed-score = Score chrono max.
statistics-clean-wins = Victoires sans indice ni annulation
statistics-assisted-wins = Victoires assistées
statistics-bankroll = Cagnotte
statistics-winnings = Gains nets

chart-title = Victoires au fil du temps
chart-spans = Victoires par
chart-span =
    { $span ->
       *[days] Jours
        [months] Mois
        [years] Années
    }
chart-whole =
    { $span ->
       *[days] { $count } derniers jours : { chart-results }
        [months] { $count } derniers mois : { chart-results }
        [years] { $count } dernières années : { chart-results }
    }
chart-period = { $period } : { chart-results }
chart-results =
    { $played ->
        [0] aucune partie
       *[other]
            { $won ->
                [one] { $won } victoire
               *[other] { $won } victoires
            } sur { $played }{ $assistedWins ->
                [0] { "" }
                [one] , et { $assistedWins } assistée
               *[other] , et { $assistedWins } assistées
            }
    }
chart-won = Gagnées
chart-assisted = Assistées
chart-not-won = Non gagnées
