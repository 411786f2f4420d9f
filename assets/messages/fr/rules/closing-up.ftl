closing-up-when =
    { $atOnce ->
        [true] Après chaque coup,
       *[false] Chaque fois que vous utilisez la pioche,
    }
closing-up-rule =
    { $closes ->
        [upwards] { closing-up-when } chaque carte remonte sa colonne aussi haut que possible, et de nouvelles cartes comblent les trous dans l’ordre de lecture. Les cartes remontent encore une fois la pioche épuisée.
        [last] { closing-up-when } de nouvelles cartes comblent les trous sur place, dans l’ordre de lecture. Une fois la pioche épuisée, les cartes se resserrent vers le coin supérieur gauche.
       *[first] { closing-up-when } les cartes se resserrent vers le coin supérieur gauche, dans l’ordre de lecture, et de nouvelles complètent la grille tant que dure la pioche.
    }
closing-up-trait =
    { $closes ->
        [upwards] les cartes remontent leur colonne
        [last] les trous se comblent sur place
       *[first] les trous se referment aussitôt
    }
