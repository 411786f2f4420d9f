goal-points = Remplissez le carré pour que ses rangées et ses colonnes rapportent au moins { $points } points.
goal-points-trait = on gagne aux points
score-points = chaque main
stock-to-squares-trait = chaque carte se montre d’elle-même
shape-empty-square = un carré vide de { SPELL($size) } rangées et { SPELL($size) } colonnes
squares-rule = La pioche montre { count-cards }, une à une. Posez chacune sur une case vide du carré, où elle reste pour de bon.
squares-poker-table = Chaque rangée et chaque colonne rapporte sa meilleure main de poker, dans n’importe quel ordre : paire { $pair }, double paire { $twoPairs }, brelan { $three }, quinte { $straight }, couleur { $flush }, full { $fullHouse }, carré { $four }, quinte flush { $straightFlush } et quinte flush royale { $royalFlush }.
squares-poker-notes = Une quinte réunit cinq valeurs qui se suivent, avec l’as en haut ou en bas, mais jamais entre le roi et le deux. Une couleur réunit cinq cartes de même enseigne, un full un brelan et une paire, et une quinte flush royale va du dix à l’as dans une même enseigne. Les lignes incomplètes comptent telles quelles.
squares-starter = Quand le carré est plein, on retourne une dernière carte : la retourne. Elle est la cinquième carte de chaque rangée et de chaque colonne. Si c’est un valet, elle rapporte 2, une seule fois.
squares-cribbage-table = Chaque rangée et chaque colonne se compte comme une main de cribbage : 2 par combinaison totalisant 15, l’as valant 1 et les figures 10 ; 2 par paire ; 1 par carte pour chaque suite distincte de longueur maximale, à partir de trois cartes, l’as étant en bas ; 4 si ses quatre cartes sont de même enseigne, ou 5 si la retourne l’est aussi ; et 1 pour le valet de l’enseigne de la retourne.
squares-gist =
    { $game ->
        [poker] placez 25 cartes en mains de poker, en rangées et en colonnes
       *[cribbage] placez 16 cartes en mains de cribbage, en rangées et en colonnes
    }
squares-trait =
    { $game ->
        [poker] des mains de poker, pour { $points } points
       *[cribbage] des mains de cribbage, pour { $points } points
    }
prompt-squares = Choisissez une case pour chaque carte. On gagne à { $points } points.

tally-poker =
    { $hand ->
        [two-pairs] Deux paires
        [three] Brelan
        [straight] Quinte
        [flush] Couleur
        [full-house] Full
        [four] Carré
        [straight-flush] Quinte flush
        [royal-flush] Flush royale
       *[pair] Paire
    }
tally-cribbage =
    { $kind ->
        [fifteens] Quinze { $points }
        [pairs] Paires { $points }
        [runs] Suites { $points }
        [flush] Couleur { $points }
       *[nob] Valet { $points }
    }
tally-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tally-starter =
    { $points ->
        [0] Retourne
       *[other] Retourne +{ $points }
    }
tally-spoken = { $line } : { LIST($hands, style: "narrow") }, pour { $worth }
line-row = rangée { $number }
line-column = colonne { $number }

refusal-placed-for-good = Une carte posée ne bouge plus.
refusal-place-is-taken = Cette case est prise.
refusal-choose-a-place = Choisissez une case vide pour cette carte.
refusal-starter-is-shared = La retourne appartient à toutes les rangées et colonnes.
refusal-square-is-full = Le carré est plein.
