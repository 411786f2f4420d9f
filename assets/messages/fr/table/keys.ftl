table-key-across = Aller de pile en pile
table-key-along = Parcourir une colonne pour choisir une suite, ou changer de rangée
table-key-play = Jouer la carte à sa meilleure place
table-key-pick-up = Prendre la carte et celles qui la couvrent, ou les poser
table-key-put-back = Les remettre
table-key-draw = Piocher ou redistribuer
table-key-waste = Aller à la défausse
table-key-column = Aller à l’une des dix premières colonnes
table-key-movable = Aller à la prochaine carte jouable, ou à sa prochaine place
table-key-ends = Aller à la première ou à la dernière pile

table-cap-space = Espace
table-cap-escape = Échap
table-cap-home = Début
table-cap-end = Fin
