goal-clear-stock-and-waste = Posez toutes les cartes sur le tableau, de façon à vider la pioche et la défausse.
goal-clear-stock-and-waste-trait = on gagne en vidant la pioche et la défausse
score-clear-stock-and-waste = chaque carte gagnée par le tableau
stock-to-circling-trait = les piles retournent sous la pioche
circling-fills = S’il y a des piles vides, utiliser la pioche les remplit en partant de la gauche : d’abord avec la carte de la défausse, puis depuis la pioche.
circling-turns = Sinon, cela retourne une carte sur la défausse, si elle est vide. Cette carte peut s’empiler sur le tableau.
circling-gathers = Sinon, les piles passent sous la pioche, sans mélange, pour ressortir de droite à gauche, chacune en commençant par le dessous. La carte de la défausse ouvre la première pile, et celles de la pioche ouvrent les autres.
circling-gist = formez des suites qui grandissent à chaque tour de pioche
hint-circles =
    { $step ->
        [fill] Remplit les piles vides
        [turn] Retourne une carte sur la défausse
       *[gather] Passe les piles sous la pioche, et redistribue
    }
