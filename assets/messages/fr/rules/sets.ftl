set-sum = deux cartes totalisant { $sum }
set-alike = { count-cards } de même valeur
set-run = { count-cards } qui se suivent
set-of-rank = { SPELL($cards) } { plural-rank }
set-of-ranks = { $ranks }
set-one = { a-rank }
set-every = les { plural-rank }
set-with-suits =
    { $suits ->
        [same] { $cards } de même enseigne
       *[different] { $cards } d’enseignes différentes
    }

sets-or = { $first }, ou { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Retirez toutes les cartes.
sets-goal-tableau = Videz le tableau. Les cartes restées ailleurs ne comptent pas.
sets-rule = Les cartes libres se retirent par combinaisons : { $sets }.
sets-values = L’as vaut 1 ; les valets, les dames et les rois ne s’additionnent jamais.
sets-runs-wrap = Les enseignes ne comptent pas, et l’as vient à la fois après le roi et avant le deux.
sets-stranded = { CAPITALISE($ranks) } ne partent jamais.
sets-dig =
    { $hasRuns ->
        [true] La carte du dessus de chaque pile est libre. Les cartes d’une combinaison se prennent l’une après l’autre : vous pouvez donc en utiliser une que la précédente découvre. Les deux premières doivent être de valeurs voisines.
       *[false] La carte du dessus de chaque pile est libre. Les cartes d’une combinaison se prennent l’une après l’autre : vous pouvez donc en utiliser une que la précédente découvre.
    }
sets-gist =
    { $hasMore ->
        [true] retirez { $set }, entre autres
       *[false] retirez { $set }
    }
sets-trait = on retire { $sets }

dealing-jacks-parted = Si une pile du tableau reçoit exactement trois valets, celui du milieu est échangé avec la carte de la réserve la plus proche du dessus qui n’est pas un valet.
dealing-jacks-parted-trait = trois valets d’une même pile sont séparés

founders-goal = Envoyez toutes les cartes aux fondations ou à l’écart.
founders-score = chaque carte montée ou retirée
founders-set-up = Il y a quatre fondations, une par enseigne. Elles sont vides au départ.
founders-rule = Pour ouvrir une fondation, prenez { $set } quand les deux sont libres. Ces cartes y vont ensemble, { FORM($top, article: "definite") } dessus, puis la fondation descend dans la même enseigne jusqu’au deux.
founders-gist = ouvrez les fondations avec { $set }

leftward-rule = Une carte du dessus peut aller sur la pile la plus à gauche qui montre la même valeur, si cette pile est à sa gauche. Quand toutes les cartes du dessus ont la même valeur, aucune ne peut bouger ainsi.
leftward-spaces = Seule une distribution remplit une pile vide.
leftward-gist = distribuez jusqu’à voir ensemble quatre cartes de même valeur

refusal-no-sets = Dans ce jeu, les cartes ne partent pas par trois ou quatre.
refusal-not-a-set = Retirez { $sets }.
refusal-run-begins-apart = Les deux premières cartes prises doivent être de valeurs voisines.
refusal-not-founded = Une fondation s’ouvre avec { $set }, ensemble.
refusal-not-next-down = Une fondation se construit en descendant, par enseigne.
refusal-not-leftmost = Une carte va vers la gauche, sur la première pile qui montre sa valeur.
refusal-tops-are-alike = Toutes les cartes du dessus ont la même valeur : aucune ne peut aller à gauche.
