history-title = Historique
history-all-games = Tous les jeux
history-all-results = Tout
history-empty = Aucune partie pour l’instant
history-no-match = Aucune partie ne correspond
history-empty-help = Chaque partie gagnée ou abandonnée est conservée, pour l’analyser, la revoir ou la rejouer.

history-game = Jeu
history-ended = Date
history-result = Résultat
history-moves = Coups
history-time = Temps
history-actions = Actions

history-deal = Donne { $deal }
history-brought = Donne importée
history-daily = Défi du { $date }
history-outcome =
    { $won ->
        [true] Gagnée
       *[false] Non gagnée
    }
history-assisted = Assistée
history-old-score = Ancien barème
history-old-score-tip = Score calculé par une ancienne version de Baize : il n’établit aucun record
history-not-banked = Hors cagnotte
history-not-banked-tip = La cagnotte exclut les règles maison, vos propres jeux, les donnes importées et les gains d’une partie assistée
history-watch = Revoir
history-deal-again = Rejouer la donne
history-copy-code = Copier le code de la donne

history-page = { $first }–{ $last } sur { $total }
history-later = Parties plus récentes
history-earlier = Parties plus anciennes
