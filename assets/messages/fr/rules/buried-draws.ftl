buried-draws-rule = { CAPITALISE($often) } dans la partie, quand vous voulez, vous pouvez extraire une carte enfouie de sa pile et la jouer aussitôt, sur une fondation ou une autre pile. Les cartes voisines gardent leur ordre. Pour cela, faites-la glisser : un clic ne dépense jamais d’extraction.
buried-draws-often = { count-times }
buried-draws-detail =
    { $count ->
        [one] une carte enfouie jouable
       *[other] { SPELL($count) } cartes enfouies jouables
    }
buried-draws-none-trait = les cartes enfouies le restent
prompt-buried-draws =
    { $count ->
        [one] Vous pouvez encore extraire une carte enfouie.
       *[other] Vous pouvez encore extraire { $count } cartes enfouies.
    }
hint-draws-buried = Dépense une extraction pour { the-card }
refusal-no-buried-draws = Dans ce jeu, on ne peut pas extraire une carte enfouie.
refusal-no-buried-draws-left = Vous ne pouvez plus extraire de carte enfouie.
refusal-not-buried = Il n’y a pas là de carte enfouie du tableau.
refusal-buried-draw-target = Une carte enfouie doit aller sur une fondation ou une autre pile.
refusal-buried-draw-misfit = Une carte enfouie ne s’extrait que vers une place qui l’accepte.
