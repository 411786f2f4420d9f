choose-deal-title = { $game } : choisir une donne
choose-deal-confirm = Distribuer
choose-deal-field = Numéro ou code de la donne
choose-deal-random = Au hasard
choose-deal-numbers =
    { $microsoft ->
        [true] Les numéros sont ceux de Microsoft FreeCell.
       *[false] Un numéro donne toujours les mêmes cartes.
    }
choose-deal-coded = { $variant }, donne { $deal }.
choose-deal-borrowed-rules = Les règles du code ne valent que pour cette donne. Les vôtres ne changent pas.
choose-deal-bad-number =
    { $hasNegatives ->
        [true] Saisissez un entier de 1 à { $most }, ou bien -1 ou -2.
       *[false] Saisissez un entier de 1 à { $most }.
    }
choose-deal-on-table = Donne en cours
choose-deal-copy = Copier le code
choose-deal-displaced = Jusqu’à votre premier coup, Annuler ramène votre partie inachevée ({ $game }).

choose-deal-draw = Cartes piochées
choose-deal-draw-usual = D’ordinaire { $usual }.
choose-deal-passes = Passages
choose-deal-passes-choice =
    { $passes ->
        [unlimited] Illimités
       *[other] { $passes }
    }
choose-deal-passes-usual =
    { $passes ->
        [unlimited] D’ordinaire illimités.
       *[other] D’ordinaire { $passes }.
    }
choose-deal-rules-note =
    { $changed ->
        [true] Les règles maison valent jusqu’à nouvel ordre, avec leurs propres records.
       *[false] Ce sont les règles habituelles. Modifiez-les pour en faire des règles maison.
    }
