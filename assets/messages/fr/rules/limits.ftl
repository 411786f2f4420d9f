kings-first-rule = Seul un roi, avec ou sans suite, peut remplir une pile vide. Mais tant que tous les rois sont au fond d’une pile, toute carte ou suite le peut.
kings-first-detail = les rois d’abord
kings-first-trait = une pile vide accepte toute carte une fois les rois placés
refusal-kings-first = Seul un roi peut remplir une pile vide, tant que tous ne sont pas au fond d’une pile.

ends-at-base-rule = Rien ne se pose sur une carte de la valeur de base, et aucune suite ne va au-delà.
ends-at-base-trait = rien ne se pose sur la valeur de base
ends-nowhere-trait = les suites ne s’arrêtent pas à une valeur de base
refusal-nothing-on-base = Rien ne se pose sur une carte de la valeur de base.
refusal-run-past-base = Une suite ne peut pas dépasser la valeur de base.
