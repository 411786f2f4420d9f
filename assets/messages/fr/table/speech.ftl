table-name = Table de jeu
table-piles = piles
table-pile = pile
table-card = carte
table-how-to-play = Les flèches passent d’une pile à l’autre. Entrée joue une carte, Espace la prend et la pose, D pioche. Le point d’interrogation liste toutes les touches.

speech-pile = { CAPITALISE($pile) } : { LIST($facts, style: "narrow") }
speech-empty = vide
speech-empty-stock = vide, peut être retournée
speech-empty-takes = vide, accepte { FORM($card, article: "indefinite") }
speech-empty-sign = vide, marquée « { $sign } »
speech-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
speech-beneath = { NUMBER($count) } dessous
speech-face-down =
    { $count ->
        [one] une cachée
       *[other] { NUMBER($count) } cachées
    }
speech-covered = recouverte
speech-redeal = Redistribuer : { $caption }

speech-and-more =
    { $more ->
        [0] { "" }
        [one] { " " }et une autre carte
       *[other] { " " }et { $more } autres cartes
    }
speech-picked-up = En main : { $card }{ speech-and-more }.
speech-targets = Peut aller sur { LIST($piles, style: "narrow") }.
speech-no-target = Aucune place possible.
speech-put-back = Remis en place.
speech-picked = Sélection : { $cards }.
speech-picked-mates = Va avec { LIST(FORM($cards, article: "definite"), type: "disjunction") }.
speech-picked-whole = Sélectionnez-la de nouveau pour la jouer.
speech-picked-no-mate = Rien ne va avec.

speech-route = { CAPITALISE($from) } vers { $to }.
speech-route-pair = { CAPITALISE($from) } et { $to }.
speech-route-set = { CAPITALISE($piles) }.

speech-deal = { $game }, donne { $deal }.
speech-brought = { $game }, donne importée.
speech-moved = { CAPITALISE($card) }{ speech-and-more } vers { $pile }.
speech-moved-pair = { CAPITALISE($card) } et { $other } vers { $pile }.
speech-moved-set = { CAPITALISE($cards) } vers { $pile }.
speech-tally = { CAPITALISE($tally) }.
speech-drew = Carte piochée : { $card }.
speech-restocked =
    { $count ->
        [one] { $count } carte remise dans la pioche.
       *[other] { $count } cartes remises dans la pioche.
    }
speech-redealt = Les cartes ont été redistribuées.
speech-turned-up = Carte retournée : { $card }.
speech-more-moves =
    { $count ->
        [one] { $count } autre coup.
       *[other] { $count } autres coups.
    }
speech-undone = Annulé.
speech-redone = Rétabli.
speech-won = Vous avez gagné.
