goal-foundations =
    { $foundations ->
        [1] la fondation
       *[other] les { count-foundations }
    }
goal-all-home = Montez toutes les cartes sur { goal-foundations }.
goal-all-home-from-aces = Montez toutes les cartes sur { goal-foundations }, de l’as au roi, { $suits }.
goal-clear-tableau = Videz le tableau en jouant ses cartes sur { the-foundations }. Les cartes restées ailleurs ne comptent pas.
goal-clear-stock = Épuisez la pioche : la partie est gagnée dès que sa dernière carte est distribuée.
goal-runs = Rangez toutes les cartes en { count-piles } sur le tableau, chacune du roi à l’as, { $suits }.
goal-clear-waste = Trouvez une place à chaque carte : la partie est gagnée quand la pioche et la défausse sont vides.
goal-suits-and-home = Montez tous les { plural-suit } sur la fondation, et rangez chaque autre enseigne en une pile du tableau, du roi à l’as.
goal-fill-homes = Montez { count-cards } sur { the-foundations }. Les autres ne comptent pas.
goal-fill-homes-kings = Aucune fondation n’accepte les rois : un roi posé sur le tableau y reste pour de bon.
goal-ranks = Rangez les cartes en treize piles, chacune formée des quatre cartes d’une même valeur.
goal-ranks-finished = Une pile qui réunit les quatre cartes d’une valeur est terminée, et ne peut plus être défaite.

goal-all-home-trait = toutes les cartes doivent partir
goal-clear-tableau-trait = seul le tableau doit être vidé
goal-clear-stock-trait = on gagne en épuisant la pioche
goal-runs-trait = les suites complètes restent sur le tableau
goal-clear-waste-trait = on gagne en plaçant chaque carte piochée
goal-suits-trait = les enseignes complètes restent sur le tableau
goal-fill-homes-trait = certaines cartes ne montent jamais
goal-ranks-trait = on gagne en triant les valeurs

score-rule = Vous marquez { tally-points } pour { $deed }.
score-rule-with-turns = Vous marquez { tally-points } pour { $deed }, et { $perTurn } pour chaque carte du tableau retournée.
score-win-bonus = La victoire en ajoute { $bonus }, moins 1 par coup joué.
score-all-home = chaque carte montée sur une fondation
score-clear-tableau = chaque carte retirée du tableau
score-clear-stock = chaque carte qui quitte la pioche
score-runs = chaque carte mise en ordre sur un roi placé au fond d’une pile
score-clear-waste = chaque carte jouée depuis la défausse
score-fill-homes = { score-all-home }
score-suits = chaque carte mise en ordre, dans son enseigne, sur un roi placé au fond d’une pile
score-suits-and-home = chaque carte montée sur la fondation ou mise en ordre sur son roi
score-ranks = chaque carte d’une pile terminée

refusal-finished-pile = Cette pile est terminée.
