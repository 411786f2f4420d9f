place-discards = Écart
place-king-to-ace = { $king }–{ $ace }
place-run = Suite
place-any = Libre
place-choose = Au choix
place-dealt-later = Ensuite
place-up-to = Jusqu’à { $rank }
place-direction =
    { $direction ->
        [down] Descend
       *[up] Monte
    }
place-leaps =
    { $direction ->
        [down] Par −{ $step }
       *[up] Par +{ $step }
    }
place-hour =
    { $rank ->
        [A] As
        [J] Valets
        [Q] Dames
        [K] Rois
       *[other] Les { $number }
    }

notation-not-a-move = Ce n’est pas un coup. Un coup s’écrit s, w-t3, t2-t5:3 ou t1+t4.
notation-no-such-pile = Ce jeu n’a pas de pile { $pile }.
notation-bad-count = Un coup ne peut pas déplacer { $count } cartes.

deal-pile-count = Nombre de piles de la donne : { $count } au lieu de { $due }.
deal-card-list =
    { $isCut ->
        [true] { $cards } et d’autres
       *[false] { $cards }
    }
deal-wrong-cards =
    { $fault ->
        [extra] La donne doit contenir chacune des { $count } cartes du jeu. En trop : { $extra }.
        [missing] La donne doit contenir chacune des { $count } cartes du jeu. Il manque { $missing }.
       *[both] La donne doit contenir chacune des { $count } cartes du jeu. En trop : { $extra }. Il manque { $missing }.
    }
deal-pile-size =
    { $count ->
        [one] La pile { $pile } contient { $count } carte au lieu de { $due }.
       *[other] La pile { $pile } contient { $count } cartes au lieu de { $due }.
    }
deal-cell-count =
    { $count ->
        [one] Les cellules contiennent { $count } carte au lieu de { $due }.
       *[other] Les cellules contiennent { $count } cartes au lieu de { $due }.
    }
deal-home-count =
    { $count ->
        [one] Les fondations contiennent { $count } carte au lieu de { $due }.
       *[other] Les fondations contiennent { $count } cartes au lieu de { $due }.
    }
deal-home-card = Impossible de distribuer { $card } sur { $pile }.
deal-wrong-ends = La donne doit commencer par QH et finir par KH, et non par { $first } et { $last }.
deal-wrong-throne = Les deux rois de pique doivent être distribués sur t1.
deal-too-many-piles = « { $key } » énumère { $count } piles, mais le jeu en compte { $due }.
deal-not-a-line = Ce n’est pas une ligne de position : { $cause }
deal-no-stock = « stock » contient des cartes, mais le jeu n’a pas de pioche.
deal-not-a-card = « { $text } », dans la pile { $pile }, n’est pas une carte.

position-pile-overfull =
    { $most ->
        [one] La pile { $pile } peut recevoir { $most } carte, mais en contient { $count }.
       *[other] La pile { $pile } peut recevoir { $most } cartes, mais en contient { $count }.
    }
position-gone-from-under = La case { $pile } est vide, alors qu’une carte la recouvre encore.
position-card-misplaced = { $card } ne peut pas se trouver à cet endroit de la pile { $pile }.
position-part-run = La fondation { $pile } n’accepte qu’une suite complète.
position-no-base = Il faut une carte sur une fondation, ou que « baseRank » indique leur valeur de départ.
position-stock-overfull = La pioche et la défausse contiennent trop de cartes : { $count }, alors que le jeu leur en donne { $most }.
position-disorder = La pile { $pile } a plus de cartes cachées ou en désordre qu’une partie ne pourrait en laisser.
position-none-face-down = La pile { $pile } a une carte cachée, mais ce jeu n’en distribue aucune.
position-top-face-down = La carte du dessus de la pile { $pile } ne peut pas être cachée.
position-pass = « pass » ne peut pas dépasser { $most } dans ce jeu.
position-redeals = « redeals » ne peut pas dépasser { $most } dans ce jeu.
position-no-counter = Ce jeu n’a pas de compteur « { $name } ».
position-no-waste = « waste » contient des cartes, mais le jeu n’a pas de défausse.

game-unknown = Aucun jeu n’a l’identifiant « { $id } ».
game-newer-rules = Cette partie du jeu { $game } suit les règles d’une version plus récente de Baize.
