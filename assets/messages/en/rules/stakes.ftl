stakes-rule = The game is scored in play money. Each deal costs { $stake }, and each card on a foundation pays back { $perCard }, so it takes { count-cards } to make a profit.

stakes-detail = for stakes
stakes-trait = scored in play money
stakes-none-trait = scored in points
