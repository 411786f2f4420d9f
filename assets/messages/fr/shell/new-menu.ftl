new-menu = Variante et difficulté
new-menu-variant = Variante
new-menu-difficulty = Difficulté
new-menu-next-deal =
    { $wish ->
       *[random] La prochaine donne sera tirée au hasard.
        [winnable] La prochaine donne sera gagnable.
        [easy] La prochaine donne sera facile.
        [medium] La prochaine donne sera de difficulté moyenne.
        [hard] La prochaine donne sera difficile.
    }
new-menu-looking = Recherche d’une telle donne…
new-menu-still-looking = Aucune donne de ce genre pour l’instant. La recherche continue : réessayez « Nouvelle » dans un moment.

sibling-draw =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
sibling-suits =
    { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }
sibling-cells = { $count } cellules
sibling-vegas = Vegas
sibling-classic = Classique
sibling-relaxed = Facile
siblings-draw = Pioche
siblings-suits = Couleurs
siblings-cells = Cellules
