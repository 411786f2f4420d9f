toolbar-new = Nouvelle
toolbar-daily = Défi
toolbar-more = Plus
toolbar-game = { $game } : ouvrir la galerie des jeux
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] Actif
       *[false] Inactif
    }
shortcut-key =
    { $key ->
        [Ctrl] Ctrl
        [Cmd] Cmd
        [Alt] Alt
        [Shift] Maj
        [Enter] Entrée
       *[other] { $key }
    }

remark-undo-brings-back = Jusqu’à votre premier coup, Annuler ramène la partie que vous avez quittée.
remark-left-daily = Ceci est une donne ordinaire. Le défi du jour reste tel que vous l’avez laissé.
remark-left-daily-for-resumed = Voici votre partie inachevée ({ $game }). Le défi du jour reste tel que vous l’avez laissé.
remark-left-brought = Votre donne importée est conservée. « Importer une donne » y ramène.
remark-no-code = Une donne importée n’a pas de code. « Copier la position » donne ses cartes sous forme de texte.
remark-code-copied = Code copié : { $code }
remark-code = Le code de cette donne est { $code }

status-deal = Donne
status-deal-tip = Choisir une donne
status-brought = importée
status-daily = Défi du jour
status-daily-tip = Ouvrir le calendrier
status-assisted = Assistée
status-house-rules = Règles maison
status-passes-left = Passages restants
status-redeals-left = Redistributions
status-no-limit = à volonté
daily-back-to-game = Retour à { $game }

finish-spoken = La victoire est certaine. Appuyez sur F pour terminer.
pause-title = En pause
pause-note = Le chrono est arrêté, et votre partie vous attend.
pause-resume = Reprendre
win-title = Gagné !
win-figure-spoken = { $label } : { $value }
win-spoken = { LIST($figures) }.
win-deal = Donne { $deal }
win-another-game = Autre jeu
win-calendar = Calendrier
win-daily-streak =
    { $days ->
        [1] Une nouvelle série commence
       *[other] { $days } jours de suite
    }
win-daily-late = Réussi après son jour : ne prolonge aucune série
win-best =
    { $best ->
        [first] Votre première victoire à ce jeu
        [time] Votre meilleur temps
        [moves] Votre record de coups
       *[both] Vos records de temps et de coups
    }
win-tally =
    { $won ->
        [one] { $won } victoire sur { $played }
       *[other] { $won } victoires sur { $played }
    }
win-streak = { $wins } de suite
