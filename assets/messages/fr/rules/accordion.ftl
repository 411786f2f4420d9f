accordion-rule = Une carte ou une pile peut se poser sur celle qui la précède dans la ligne, ou sur celle située trois places avant, si leurs cartes du dessus ont la même enseigne ou la même valeur.
accordion-whole-piles = Une pile se déplace toujours entière, et seule sa carte du dessus compte. La ligne se resserre ensuite.
accordion-gist = repliez une ligne de cartes en une pile, par enseigne ou par valeur
goal-one-pile = Repliez tout le paquet en une seule pile.
goal-one-pile-trait = on gagne avec une seule pile
score-one-pile = chaque pile repliée
refusal-accordion-reach = Une pile recule d’une ou de trois places dans la ligne.
refusal-accordion-match = Les deux cartes du dessus doivent avoir la même enseigne ou la même valeur.
