challenge-tier =
    { $tier ->
        [quick] Express
        [hard] Difficile
       *[main] Principal
    }
challenge-tier-long =
    { $tier ->
        [quick] Défi express
       *[hard] Défi difficile
    }
challenge-play =
    { $tier ->
        [quick] Défi express
        [hard] Défi difficile
       *[main] Défi principal
    }
challenge-named-card = { the-card }
challenge-goal-cards = Monter { LIST($cards) }
challenge-goal-rank = Monter les quatre { plural-rank }
challenge-goal-free = Dégager { the-card }
challenge-goal-score = Marquer { $score } points
challenge-goal-run = Jouer { $cards } cartes de suite sans piocher
challenge-goal-moves = Monter { $cards } cartes en { $moves } coups au plus
challenge-goal-win-moves = Gagner en { $moves } coups au plus
challenge-goal-passes =
    { $passes ->
        [1] Monter { $cards } cartes en un seul passage de la pioche
       *[other] Monter { $cards } cartes en { $passes } passages de la pioche au plus
    }
challenge-goal-win = Gagner la partie

challenge-progress-home = Montées : { $done } sur { $needed }
challenge-progress-free =
    { $left ->
        [0] Carte dégagée
        [one] { $left } carte dessus
       *[other] { $left } cartes dessus
    }
challenge-progress-score = { $done } sur { $needed } points
challenge-progress-run = { $done } sur { $needed } de suite
challenge-progress-moves =
    { $left ->
        [one] { $left } coup restant
       *[other] { $left } coups restants
    }

challenge-goal-region = Objectif
challenge-goal-spoken = Votre objectif : { $goal }.
challenge-progress-spoken = { $progress }.
challenge-met = Objectif atteint
challenge-met-spoken = Vous avez atteint l’objectif.
challenge-is-met = L’objectif est atteint.
challenge-lost-mark = Hors d’atteinte
challenge-lost = L’objectif ne peut plus être atteint.
challenge-lost-why =
    { $why ->
        [moves] Il reste trop peu de coups.
        [passes] La pioche a été retournée trop souvent.
       *[other] Il peut l’être en repartant du début.
    }
challenge-no-solver = Le solveur ne joue que pour gagner, et ce défi a son propre objectif.
