tip-uncover = Si vous avez le choix, jouez le coup qui retourne une carte, et creusez d’abord là où il y en a le plus de cachées.
tip-king-ready = Ne videz une pile que si un roi est prêt à s’y installer. D’ici là, la place ne sert à rien.
tip-keep-level = Montez tout de suite les as et les deux, mais gardez les fondations à peu près au même niveau : un cinq monté ne peut plus accueillir de quatre.
tip-packets = Prendre une carte de la défausse change celles qui sortiront après elle au passage suivant. Parcourez la pioche une fois, puis jouez-en d’abord la fin pour garder le début à portée.
tip-same-suit-first = Empilez dans la même enseigne dès que possible. S’il faut mélanger, faites-le sur de hautes cartes, et là où vous pourrez le défaire.
tip-empty-pile = Une pile vide est votre meilleur outil. Servez-vous-en pour trier les suites par enseigne, et tâchez de la revider ensuite.
tip-tidy-first = Rangez tout ce que vous pouvez avant de distribuer, car la nouvelle rangée recouvrira chaque suite.
tip-dig-hidden = Visez d’abord les cartes cachées. Repérez la carte à déplacer pour en libérer une, puis raisonnez à rebours pour dégager sa destination.
tip-own-suit-block = Repérez les cartes posées sur une carte plus basse de leur enseigne. Il faudra déplacer chacune d’elles pour que l’enseigne puisse monter.
tip-one-place = Chaque carte ne peut se poser que sur une seule autre : vous pouvez donc suivre un enchaînement jusqu’au bout avant de le lancer.

tip-klondike-1 = Chaque carte de la pioche repassera : laissez-la où elle est tant qu’elle n’aide pas à en découvrir une autre.

tip-klondike-turn-three-1 = Si vous ne prenez rien dans la défausse, le passage suivant montre les mêmes cartes. Comme il n’y en a que trois, prenez une carte tôt dans chacun.
tip-klondike-turn-three-2 = Au dernier passage, jouez toutes les cartes possibles.

tip-klondike-vegas-1 = La plupart des donnes ne se gagnent pas. Dès que celle-ci semble perdue, montez tout ce que vous pouvez : chaque carte rapporte.
tip-klondike-vegas-2 = Vous ne voyez la pioche qu’une fois : prenez presque toute carte qui se place, et examinez toute la table avant de retourner la suivante.

tip-klondike-thoughtful-1 = Repérez les as et les deux avant de jouer, et voyez ce qu’il faut pour libérer chacun.
tip-klondike-thoughtful-2 = Méfiez-vous d’une carte placée au-dessus des deux cartes qui pourraient l’accueillir. Elle ne peut partir que vers une fondation : son enseigne passe donc en premier.
tip-klondike-thoughtful-3 = Pour une pile vide, choisissez le roi d’après la dame et le valet que vous aurez à y poser.

tip-double-klondike-1 = Huit rois se disputent neuf piles. Donnez une place à un roi qui couvre des cartes cachées plutôt qu’à un roi de la défausse.
tip-double-klondike-2 = Quand deux cartes jumelles permettent le même coup, jouez celle du tableau.

tip-double-klondike-deep-1 = Avec 81 cartes cachées, la victoire est très rare. Comptez les cartes retournées, et tâchez de battre votre record.
tip-double-klondike-deep-2 = Les cartes de la pioche sont précieuses. N’en posez une que si elle permet d’en retourner une autre.
tip-double-klondike-deep-3 = Creusez toujours la même pile : tant qu’aucune n’est vide, les rois ne peuvent que monter.

tip-smokey-1 = Empilez dans la même enseigne quand c’est possible. Un cœur peut aller sur un carreau, mais ils ne pourront pas bouger ensemble.
tip-smokey-2 = Ne mélangez les enseignes que sur une pile sans carte cachée, ou pour retourner une carte.
tip-smokey-3 = Il n’y a que trois passages : triez sur le volet au premier, prenez sans compter au dernier.

tip-trigon-1 = Montez les cartes dès que possible. Quand on empile par enseigne, aucune autre ne peut en avoir besoin.
tip-trigon-2 = Poser une carte de la défausse ne coûte rien, car elle doit de toute façon monter avant celle qu’elle recouvre.

tip-whitehorse-1 = Chaque pile vidée tire une carte de la défausse, même si elle ne va nulle part. Réunissez des piles quand la défausse montre une carte qui vous gêne.
tip-whitehorse-2 = Un roi tombé sur une pile vide y reste jusqu’à ce qu’il monte : empilez dessus, et gardez les autres piles mobiles.

tip-spider-1 = Un roi ne peut aller que sur une pile vide, et rien ne se pose sur un as. Réfléchissez avant de céder une place à l’un, ou de couvrir une suite avec l’autre.

tip-spider-2-suits-1 = Sacrifiez une ou deux piles aux suites mélangées, pour garder les autres en ordre.

tip-spider-1-suit-1 = Déplacez d’abord les hautes cartes : un huit sur un neuf, puis le sept sur le huit, et deux cartes se retournent.
tip-spider-1-suit-2 = Videz vite une pile courte, et profitez de la place pour découvrir des cartes ailleurs.

tip-spiderette-1 = Les piles courtes de gauche sont les plus rapides à vider.
tip-spiderette-2 = La dernière distribution ne compte que trois cartes, sur les trois premières piles. N’y laissez pas vos meilleures suites.

tip-simple-simon-1 = Tout est visible : prévoyez comment vider deux piles avant de toucher une carte. Commencez par les piles courtes de droite.
tip-simple-simon-2 = Terminez une enseigne au plus tôt : treize cartes de moins font de la place aux autres.

tip-scorpion-1 = Rien ne se pose sur un as : une pile qui finit par un as reste bloquée tant qu’il n’est pas emporté.
tip-scorpion-2 = Une carte ne peut pas se poser sur sa propre pile. Avant de déplacer un groupe, vérifiez qu’il ne recouvrira pas une carte dont il a besoin.
tip-scorpion-3 = Gardez les trois cartes de la pioche jusqu’à ce que plus rien ne bouge.

tip-freecell-1 = Avant de jouer, repérez les as et les deux, et prévoyez comment les libérer.
tip-freecell-2 = Ne mettez une carte en cellule que si vous voyez comment l’en sortir. Chaque cellule occupée raccourcit la suite que vous pouvez déplacer.
tip-freecell-3 = Une pile vide vaut mieux qu’une cellule : elle double le nombre de cartes déplaçables.

tip-bakers-game-1 = Une carte en cellule a peu d’issues : usez des cellules avec plus de parcimonie encore qu’au FreeCell.
tip-bakers-game-2 = Videz vite une pile, et placez-y une haute carte que d’autres pourront suivre.

tip-eight-off-1 = Huit cellules, c’est moins qu’il n’y paraît. Tâchez d’en garder trois ou quatre libres.
tip-eight-off-2 = Libérez d’abord les plus basses cartes de chaque enseigne : une carte montée ne manque jamais.

tip-seahaven-towers-1 = Vous n’avez que deux cellules libres au départ. Choisissez des enchaînements qui en laissent autant à la fin qu’au début.
tip-seahaven-towers-2 = Évitez d’empiler une longue suite sur une basse carte : vous pourriez manquer de cellules pour la soulever.

tip-penguin-1 = Dégagez vite le bec, car son enseigne ne peut pas démarrer sans lui.
tip-penguin-2 = Les suites se déplacent d’un bloc, sans passer par les cellules : formez-en dès que cela n’enterre rien d’utile.
tip-penguin-3 = Retenez la valeur qui va sur une pile vide, et tenez-en une carte prête avant d’en vider une.

tip-pyramid-1 = Retirez les rois dès qu’ils sont libres.
tip-pyramid-2 = Préférez une paire dont les deux cartes viennent de la pyramide, et choisissez la carte qui en libère le plus.
tip-pyramid-3 = Repérez une carte qui couvre la plupart de ses partenaires possibles, ou en est couverte. Gardez-lui l’une des autres.

tip-monte-carlo-1 = Retirer une paire fait reculer toutes les cartes suivantes. Voyez où elles arriveront avant de resserrer.
tip-monte-carlo-2 = Les cartes distantes d’une, quatre, cinq ou six cases dans l’ordre de lecture se touchent le plus souvent. Retirez les paires qui en amènent d’autres à ces distances.
tip-monte-carlo-3 = Rien n’oblige à prendre toutes les paires. Vers la fin, celle que vous avez gardée peut être le seul moyen de décaler la grille.

tip-tripeaks-1 = Cherchez la plus longue série avant d’en jouer la première carte.
tip-tripeaks-2 = Entre deux cartes de même valeur, prenez celle qui en découvre le plus.
tip-tripeaks-3 = Attaquez les trois pics de front : plus il y a de cartes libres, plus vos séries s’allongent.

tip-golf-1 = On n’atteint les rois que par les dames, et les as que par les deux. Comptez-les, et ne gaspillez ni dame ni deux.
tip-golf-2 = Suivez chaque série possible avant de choisir. Une série peut faire demi-tour : cinq, six, cinq, quatre.
tip-golf-3 = Raccourcissez les piles au même rythme, pour avoir toujours le choix entre sept cartes.

tip-black-hole-1 = Tout est visible : repérez les cartes les plus enfouies, et prévoyez quand vous passerez par leur valeur.
tip-black-hole-2 = N’épuisez pas une valeur trop tôt. Sans six, on ne passe plus directement des cinq aux sept.
tip-black-hole-3 = Faire le tour des valeurs dans un même sens vide les piles plus régulièrement que des allers-retours.

tip-yukon-1 = Ne craignez pas les piles en désordre : une carte visible peut partir de n’importe où.
tip-yukon-2 = Rien ne se pose sur un as, et aucune carte ne redescend des fondations. Montez vite les as, mais gardez les cartes plus hautes tant qu’elles peuvent en accueillir d’autres.

tip-russian-solitaire-1 = Regardez quelle carte termine le groupe que vous déplacez. Elle couvrira la pile, et une seule carte du paquet peut se poser dessus.

tip-australian-patience-1 = Videz des piles tôt, pour que les rois de la pioche aient où aller.
tip-australian-patience-2 = Il n’y a qu’un passage. Une basse carte enfouie dans la défausse fait souvent perdre : préparez-lui une place.

tip-forty-thieves-1 = Videz une pile au plus tôt. Avec deux ou trois piles vides, vous déplacez des suites entières carte par carte.
tip-forty-thieves-2 = N’empilez pas simplement parce que c’est possible : vous risquez d’enterrer une basse carte pour de bon.
tip-forty-thieves-3 = Laissez passer les hautes cartes au début, mais faites tout pour sauver les basses de la défausse. En fin de partie, il faudra la reprendre à rebours.

tip-forty-and-eight-1 = Ce jeu se gagne grâce aux piles vides. Faites-en une tôt, et n’y posez qu’une carte que vous pourrez redéplacer.
tip-forty-and-eight-2 = Quand deux cartes jumelles peuvent monter, prenez celle qui en dégage le plus.
tip-forty-and-eight-3 = Consacrez le premier passage à récolter les basses cartes et à vider des piles. La plupart des hautes peuvent attendre le second.

tip-canfield-1 = Jouez la réserve dès que possible. Ses cartes ne viennent qu’une à une, tandis que la pioche repasse.
tip-canfield-2 = Chaque pile vidée reçoit une carte de la réserve : réunissez des piles à la moindre occasion.
tip-canfield-3 = Retenez quelle valeur vient en dernier : c’est celle juste sous la valeur de base.

tip-montana-1 = Un trou après un roi est perdu. Avant de déplacer une carte, regardez ce qui se trouve à sa gauche.
tip-montana-2 = Suivez chaque trou plusieurs coups à l’avance, pour libérer la case où une rangée attend sa prochaine carte.
tip-montana-3 = Seules les cartes en ordre depuis le début d’une rangée survivent à la redistribution : placez donc d’abord les quatre deux.

tip-aces-up-1 = Retirez tout ce que vous pouvez avant de remplir une pile vide.
tip-aces-up-2 = Un as ne part jamais, et bloque donc tout ce qu’il recouvre. Mettez les as sur les piles vides dès que possible.
tip-aces-up-3 = À défaut, mettez-y la carte dont le départ permet d’en retirer une autre.

tip-clock-1 = L’adresse n’y change rien : une donne sur treize réussit, en moyenne.
tip-clock-2 = On ne peut gagner que si au moins une des douze heures a un roi pour carte du dessous.

tip-accordion-1 = Distribuez bien à l’avance avant de replier. Plus vous voyez de cartes, mieux vous prévoyez.
tip-accordion-2 = Choisissez une valeur dont les quatre cartes sont vers la fin de la ligne, et ne les couvrez pas. Elles pourront balayer le reste, puis se réunir.
tip-accordion-3 = Quand une pile a deux coups, voyez les rapprochements que chacun créerait une fois la ligne resserrée.

tip-calculation-1 = Les rois viennent en dernier sur chaque fondation. Réservez-leur une pile le plus longtemps possible.
tip-calculation-2 = Posez les cartes sur les piles dans l’ordre inverse de celui où une fondation les demandera.
tip-calculation-3 = Une carte qui peut monter n’y est pas obligée. Une autre fondation a peut-être plus besoin de cette valeur.

tip-bakers-dozen-1 = Une pile vidée est perdue pour de bon : laissez-lui sa dernière carte tant que celle-ci peut en accueillir une autre.
tip-bakers-dozen-2 = Les piles déjà en ordre décroissant sont les plus sûres pour empiler.

tip-beleaguered-castle-1 = Mettez tout en œuvre pour vider une pile. On gagne rarement sans cela.
tip-beleaguered-castle-2 = Gardez les fondations au même niveau, car les basses cartes servent à en accueillir de plus basses encore.
tip-beleaguered-castle-3 = Posez une haute carte sur une pile vide, et empilez-y une longue suite.

tip-la-belle-lucie-1 = Une carte recouverte ne bouge plus tant que celle du dessus n’est pas montée. Prenez d’abord tout ce qu’il vous faut en dessous.
tip-la-belle-lucie-2 = Empiler sur un roi, ou sur la dernière carte d’une pile, ne coûte pas grand-chose.
tip-la-belle-lucie-3 = Montez toutes les cartes possibles avant de redistribuer. Le mélange défait tout le reste.

tip-cruel-1 = Redistribuer n’est pas mélanger : vous pouvez prévoir quelles cartes viendront sur le dessus.
tip-cruel-2 = Les piles situées à gauche de votre premier changement restent intactes. Jouez d’abord à droite, et gardez les coups de gauche sous le coude.
tip-cruel-3 = Redistribuez après un coup ou deux, plutôt que de jouer tout ce qui se présente.

tip-crescent-1 = Quand les deux fondations d’une enseigne se rejoignent, faites passer des cartes de l’une à l’autre pour atteindre la valeur voulue.
tip-crescent-2 = La redistribution amène chaque carte du dessous sur le dessus, qu’elle recouvre. Utilisez d’abord les cartes du dessus.
tip-crescent-3 = Gardez les piles courtes en vie pour y empiler : une pile vide ne se remplit jamais.

tip-easthaven-1 = Montez les basses cartes avant de distribuer, pour ne pas les laisser sous la nouvelle rangée.

tip-gypsy-1 = Videz vite une pile. Toute carte ou suite peut y aller, ce qui permet de déblayer ce que chaque distribution dépose sur vos suites.
tip-gypsy-2 = Les cartes peuvent redescendre des fondations : empruntez-en une quand elle relie deux suites.
