tableau-set-up = Le tableau, la zone de jeu principale, comprend { $layout }.
tableau-none = Il n’y a pas de tableau.
tableau-limit = Une pile du tableau ne contient jamais plus { of-cards }.
tableau-turns-up = Une carte cachée se retourne dès qu’elle est découverte.

tableau-piles-detail = { count-piles }
tableau-open-detail = tout visible
tableau-none-trait = pas de tableau
tableau-limit-trait = au plus { count-cards } par pile
tableau-no-limit-trait = des piles sans limite

shape-grid =
    une grille { of-rows } et { $columns ->
        [one] une colonne
       *[other] { SPELL($columns) } colonnes
    }
shape-pyramid = une pyramide { of-rows }
shape-pyramids = { SPELL($pyramids) } pyramides de { SPELL($rows) } rangées
shape-inverted-pyramid = une pyramide renversée { of-rows }
shape-peaks = trois pics sur une base commune de dix cartes
shape-line = une ligne { of-cards }

refusal-covered = Cette carte est encore recouverte.
refusal-full =
    Une pile contient au plus { $limit ->
        [one] une carte
       *[other] { $limit } cartes
    }.
