standard-rule = Vous marquez { $earnings }.
standard-rule-with-costs = Vous marquez { $earnings }. Vous perdez { $costs }, mais le score ne descend pas sous zéro.
standard-home = { tally-points } par carte montée sur une fondation
standard-from-waste = { $points } par carte passée de la défausse au tableau
standard-turned = { $points } par carte du tableau retournée
standard-take-back = { tally-points } par carte reprise d’une fondation
standard-recycle =
    { $free ->
        [0] { $points } chaque fois que vous retournez la défausse
        [1] { $points } chaque fois que vous retournez la défausse, sauf la première
       *[other] { $points } chaque fois que vous retournez la défausse, sauf les { SPELL($free) } premières
    }
standard-clock = Avec le score chronométré, à activer dans les paramètres, chaque tranche de { $seconds } secondes coûte { $cost } points, et une victoire en plus de { $bonusAfter } secondes rapporte { $bonus } divisé par sa durée en secondes.

countdown-rule =
    { $deals ->
        [true] Vous partez de { $start } points, et chaque suite complète en ajoute { $perRun }. Chaque coup en coûte 1, mais distribuer est gratuit. Une annulation en coûte 1 de plus, sans rembourser le coup.
       *[false] Vous partez de { $start } points, et chaque suite complète en ajoute { $perRun }. Chaque coup en coûte 1. Une annulation en coûte 1 de plus, sans rembourser le coup.
    }
peaks-rule = Les cartes jouées d’affilée forment une série : la première rapporte { $first }, la deuxième { $second }, la troisième { $third }, et ainsi de suite. Piocher est gratuit, mais met fin à la série. Le premier pic vidé rapporte { $firstPeak }, le deuxième { $secondPeak } et le dernier { $lastPeak }.
rows-rule = Vous marquez { tally-points } par retrait, d’une paire comme d’une carte seule. Chaque rangée vidée en ajoute, de bas en haut : { $rows }.
strokes-rule = Le score se compte comme au golf : le plus bas est le meilleur. Chaque carte restée sur le tableau ajoute un point. Si vous le videz, chaque carte restée dans la pioche en retire un, pour un score négatif.
loot-rule = Une carte jouée depuis le tableau rapporte selon sa valeur : { LIST($values) }. Un joker ne rapporte rien.
loot-value = { $points } pour { LIST($ranks, type: "disjunction") }
mine-rule = Chaque carte de la fondation rapporte sa valeur, de 1 pour l’as à 13 pour le roi. Chaque enseigne complète sur le tableau rapporte { $perSuit }.
