fault-needs = « { $field } » nécessite { LIST($others, type: "disjunction") }.
fault-excludes = « { $field } » est incompatible avec { $other }.
fault-at-most = « { $field } » ne peut pas dépasser { $most }.
fault-repeats = « { $field } » cite deux fois { $value }.
fault-too-few-cards = « { $field } » demande des cartes absentes du paquet.
fault-hidden-top = « { $field } » distribue face cachée une carte libre, que rien ne retournerait.
fault-face-down = « { $field } » doit se distribuer face visible pour aller avec { $other }.
fault-face-up = « { $field } » doit compter au moins deux cartes, toutes cachées, pour aller avec { $other }.
fault-no-short-row = « { $field } » nécessite une pioche qui distribue des rangées complètes, puis une rangée incomplète.
fault-empty-places = « { $field } » doit énumérer { $count } cases vides.
fault-king-piles = « { $field } » doit énumérer { $count } piles, une par roi, et ne distribuer qu’une carte, sur la première.
fault-empty-place = « { $field } » doit distribuer une carte sur chaque case de cette forme.
fault-line = « { $field } » doit distribuer des cartes seules et visibles au début de la ligne, et rien ensuite.
fault-places =
    { $count ->
        [one] « { $field } » doit indiquer l’unique case de la forme.
       *[other] « { $field } » doit énumérer les { $count } cases de la forme.
    }
fault-pile-too-long =
    { $most ->
        [one] « { $field } » peut distribuer au plus une carte par pile dans ce jeu.
       *[other] « { $field } » peut distribuer au plus { $most } cartes par pile dans ce jeu.
    }
fault-no-room = « { $field } » peut recevoir { $room } des { $count } cartes du jeu.
fault-too-many-piles = « { $field } » porte le total à { $count } piles, pour un maximum de { $most }.
fault-deals-too-many =
    { $hasStock ->
        [true] « { $field } » distribue { $count } cartes sur { $cards } : il n’en reste aucune pour la pioche.
       *[false] « { $field } » distribue { $count } cartes, mais le jeu n’en compte que { $cards }.
    }
fault-deals-too-few = « { $field } » distribue { $count } des { $cards } cartes du jeu, et il n’y a pas de pioche pour le reste.

fault-not-rules = Ce ne sont pas les règles d’un jeu.
fault-unknown = « { $field } » n’est pas une règle connue de Baize.
fault-missing = Il manque « { $field } ».
fault-at-least = « { $field } » doit valoir au moins { $least }.
fault-one-of = « { $field } » doit valoir { LIST($values, type: "disjunction") }.
fault-invalid = « { $field } » ne peut pas prendre cette valeur.
