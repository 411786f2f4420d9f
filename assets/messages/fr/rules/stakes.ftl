stakes-rule = Le score se compte en argent fictif. La mise est de { $stake } par donne, et chaque carte montée rapporte { $perCard } : il faut donc { count-cards } pour faire un bénéfice.
stakes-detail = avec mise
stakes-trait = score en argent fictif
stakes-none-trait = score en points
