gaps-goal = Rangez une enseigne par rangée, dans l’ordre, { FORM($rank, article: "of") } à gauche jusqu’au roi.
gaps-rule = Un trou accepte la carte qui suit sa voisine de gauche dans la même enseigne : après le cinq de trèfle vient le six de trèfle. Cette carte peut venir de n’importe où, et laisse un nouveau trou derrière elle.
gaps-skipping-rule = Un trou accepte toute carte plus haute de l’enseigne de sa voisine de gauche : après le cinq de trèfle peut venir tout trèfle du six au roi. Cette carte peut venir de n’importe où, et laisse un nouveau trou derrière elle.
gaps-row-start = Un trou en début de rangée accepte { a-rank } de n’importe quelle enseigne. Un trou qui suit un roi, ou un autre trou, n’accepte rien.

gaps-gist = comblez les trous pour ranger les enseignes
gaps-skipping-detail = sauts de valeur permis
gaps-skipping-trait = un trou accepte toute carte plus haute de l’enseigne
gaps-next-trait = un trou n’accepte que la carte suivante
place-or-higher = { $rank }–R
gaps-row-start-trait = les rangées commencent par les { plural-rank }

goal-rows-trait = on gagne en ordonnant les rangées
score-rows = chaque carte mise en ordre depuis le début de sa rangée
dealing-aces-out = Les as sont ensuite retirés du jeu, ce qui laisse des trous.
dealing-aces-to-first-column = La première colonne reste d’abord vide ; les as y sont ensuite placés, ce qui laisse des trous là où ils étaient.
dealing-aces-in-first-column = Les as occupent la première colonne, et la deuxième reste vide pour former les trous.
dealing-first-column-empty = La première colonne reste vide pour former les trous.
dealing-first-column-empty-trait = les trous commencent dans la première colonne
dealing-aces-out-trait = les as sont retirés pour former les trous
dealing-aces-to-first-column-trait = les as passent dans la première colonne, en laissant les trous
dealing-aces-in-first-column-trait = les trous commencent à côté des as
redeal-gaps = Les cartes en ordre depuis le début de leur rangée restent en place. Les autres sont mélangées et redistribuées, en laissant un trou juste après la partie ordonnée de chaque rangée.
redeal-scattered-gaps = Les cartes en ordre depuis le début de leur rangée restent en place. Les autres sont mélangées et redistribuées, et les trous tombent au hasard.
redeal-gaps-trait = { redeal-detail } avec un trou après chaque partie ordonnée
redeal-scattered-gaps-trait = { redeal-detail } avec des trous au hasard

refusal-not-a-gap = Les cartes ne vont que dans les trous.
refusal-row-misfit = Pour commencer une rangée, il faut { $wanted }.
refusal-gap-misfit = Dans ce trou, il faut { $wanted }.
refusal-after-gap = Rien ne se place après un trou.
refusal-after-king = Rien ne se place après un roi.
refusal-gap-takes-higher = Dans ce trou, il faut une carte de même enseigne plus haute que { the-card }.

loop-goal = Rangez chaque enseigne de l’as à la dame, sans trou à l’intérieur. Une enseigne peut se poursuivre d’une rangée à la suivante.
loop-set-up = Lues comme les lignes d’une page, les rangées forment une boucle : la dernière case est suivie de la première.
dealing-kings-out = Le paquet est distribué sur les premières cases, puis les rois sont retirés, ce qui laisse des trous.
loop-rule = Un trou accepte la carte qui suit sa voisine de gauche dans la même enseigne, ou celle qui précède sa voisine de droite. Cette carte peut venir de n’importe où, et laisse un nouveau trou derrière elle.
loop-after-queen = Un trou qui suit une dame accepte n’importe quel as.
loop-gist = reconstituez les enseignes en comblant les trous par les deux côtés
loop-trait = un trou tient compte de ses deux voisines
place-either = { $rank } ou { $other }
goal-loop-trait = on gagne en reconstituant les enseignes
dealing-kings-out-trait = les rois sont retirés pour former les trous
score-loop = chaque carte placée à côté de celle qui la précède dans son enseigne
hint-loop-joins = Place { the-card } à côté { FORM($other, article: "of") }
refusal-loop-misfit = Dans ce trou, il faut { LIST($wanted, type: "disjunction") }.
refusal-loop-dead-gap = Rien ne va dans ce trou tant qu’une carte voisine ne change pas.
