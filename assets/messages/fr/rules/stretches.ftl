stretches-total-rule = Retirez toute série continue d’au moins deux cartes totalisant { LIST($totals, type: "disjunction") }. L’as vaut 1, et les figures 10. La ligne se resserre ensuite.
stretches-between-rule =
    { $cards ->
        [1] Retirez une carte si celles qui l’encadrent ont la même enseigne ou la même valeur. La ligne se resserre ensuite.
        [2] Retirez une carte, ou deux cartes côte à côte, si celles qui les encadrent ont la même enseigne ou la même valeur. La ligne se resserre ensuite.
       *[other] Retirez jusqu’à { count-cards } côte à côte, si celles qui les encadrent ont la même enseigne ou la même valeur. La ligne se resserre ensuite.
    }
stretches-picking =
    { $by ->
        [between] Désignez la première et la dernière des cartes à retirer. Si une carte peut partir seule ou avec sa voisine, désignez-la une seconde fois pour la retirer seule.
       *[total] Désignez la première et la dernière carte de la série.
    }
stretches-total-gist = retirez d’une ligne les séries totalisant { LIST($totals, type: "disjunction") }
stretches-between-gist = retirez ce qui sépare deux cartes de même enseigne ou valeur
stretches-royal-goal = Réunissez la dame et le roi de cœur, en retirant toutes les cartes qui les séparent.

dealing-royal-ends = La dame de cœur est toujours distribuée la première, et le roi de cœur le dernier.
dealing-royal-ends-trait = la dame et le roi de cœur sont aux deux bouts

refusal-no-stretches = Dans ce jeu, les cartes ne partent pas par séries.
refusal-stretch-of-one = Une série va d’une carte à une autre.
refusal-not-in-line = Seules les cartes de la ligne peuvent être retirées.
refusal-line-is-fixed = Les cartes ne changent jamais de place dans la ligne.
refusal-wrong-total = Une série compte au moins deux cartes totalisant { LIST($totals, type: "disjunction") }.
refusal-stretch-too-long = On retire au plus { count-cards } à la fois.
refusal-not-between = Les cartes de part et d’autre doivent avoir la même enseigne ou la même valeur.
