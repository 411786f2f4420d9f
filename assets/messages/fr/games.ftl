### This translation is model-made.
###
### Glossary: stock pioche; waste défausse; foundation fondation; to go home monter; tableau tableau;
### cell cellule; reserve réserve; discards écart; to discard retirer; deal donne; redeal
### redistribution (redonne on a plate); pass passage; run suite; set combinaison; to build empiler
### (construire a foundation); space pile vide; gap trou; rank valeur; deck paquet; move coup;
### hint indice; review analyse; solver solveur; house rules règles maison; a game jeu, one play of
### it partie. A suit is an enseigne, so that couleur means red or black; only Spider's variants
### keep the "1 couleur" by which players know them.
###
### A no-break space stands before : ; ? ! % and inside « ». Names of games have no article.

game-name =
    { $id ->
        [id-klondike] Klondike
        [id-klondike-draw-3] Klondike (3 cartes)
        [id-klondike-vegas] Klondike Vegas
        [id-klondike-turn-three] Trois par trois
        [id-klondike-thoughtful] Klondike à découvert
        [id-double-klondike] Double Klondike
        [id-double-klondike-draw-3] Double Klondike (3 cartes)
        [id-double-klondike-deep] Double Klondike (profond)
        [id-triple-klondike] Triple Klondike
        [id-triple-klondike-draw-3] Triple Klondike (3 cartes)
        [id-quadruple-klondike] Quadruple Klondike
        [id-quadruple-klondike-draw-3] Quadruple Klondike (3 cartes)
        [id-half-klondike] Demi-Klondike
        [id-casino-klondike] Klondike Casino
        [id-smokey] Smokey
        [id-trigon] Trigone
        [id-double-trigon] Double Trigone
        [id-whitehorse] Whitehorse
        [id-athena] Athéna
        [id-aunt-mary] Tante Marie
        [id-big-harp] Grande Harpe
        [id-gold-mine] Mine d’or
        [id-double-gold-mine] Double Mine d’or
        [id-gold-rush] Ruée vers l’or
        [id-thieves-of-egypt] Voleurs d’Égypte
        [id-thirty-six] Trente-six
        [id-spider] Spider
        [id-spider-1-suit] Spider (1 couleur)
        [id-spider-2-suits] Spider (2 couleurs)
        [id-spider-3-suits] Spider (3 couleurs)
        [id-relaxed-spider] Spider facile
        [id-big-spider] Grand Spider
        [id-big-spider-1-suit] Grand Spider (1 couleur)
        [id-big-spider-2-suits] Grand Spider (2 couleurs)
        [id-spider-three-decks] Spider (3 paquets)
        [id-spider-4-decks] Spider (4 paquets)
        [id-open-spider] Spider à découvert
        [id-russian-spider] Spider russe
        [id-spiderette] Spiderette
        [id-scorpion] Scorpion
        [id-wasp] Guêpe
        [id-wasp-ii] Guêpe II
        [id-black-widow] Veuve noire
        [id-tarantula] Tarentule
        [id-will-o-the-wisp] Feu follet
        [id-simple-simon] Simon le Simple
        [id-freecell] FreeCell
        [id-freecell-no-cells] FreeCell (sans cellule)
        [id-freecell-1-cell] FreeCell (1 cellule)
        [id-freecell-2-cells] FreeCell (2 cellules)
        [id-freecell-3-cells] FreeCell (3 cellules)
        [id-relaxed-freecell] FreeCell facile
        [id-double-freecell-traditional] Double FreeCell (traditionnel)
        [id-bakers-game] Jeu de Baker
        [id-eight-off] Huit en dehors
        [id-seahaven-towers] Tours de Seahaven
        [id-relaxed-seahaven-towers] Tours de Seahaven faciles
        [id-penguin] Pingouin
        [id-pyramid] Pyramide
        [id-relaxed-pyramid] Pyramide facile
        [id-double-pyramid] Double Pyramide
        [id-two-pyramids] Deux Pyramides
        [id-giza] Gizeh
        [id-cheops] Khéops
        [id-king-tut] Toutânkhamon
        [id-monte-carlo] Monte-Carlo
        [id-monte-carlo-2-decks] Monte-Carlo (2 paquets)
        [id-simple-pairs] Paires simples
        [id-weddings] Mariages
        [id-neighbour] Voisin
        [id-baroness] Baronne
        [id-the-wish] Souhait
        [id-perpetual-motion] Mouvement perpétuel
        [id-kings-audience] Audience du roi
        [id-tripeaks] TriPeaks
        [id-tripeaks-open] TriPeaks à découvert
        [id-golf] Golf
        [id-relaxed-golf] Golf facile
        [id-black-hole] Trou noir
        [id-worm-hole] Trou de ver
        [id-elevator] Ascenseur
        [id-thieves] Voleurs
        [id-yukon] Yukon
        [id-russian-solitaire] Solitaire russe
        [id-double-russian-solitaire] Double Solitaire russe
        [id-triple-russian-solitaire] Triple Solitaire russe
        [id-chinese-solitaire] Solitaire chinois
        [id-australian-patience] Patience australienne
        [id-forty-thieves] Quarante Voleurs
        [id-sixty-thieves] Soixante Voleurs
        [id-eighty-thieves] Quatre-vingts Voleurs
        [id-forty-and-eight] Quarante et Huit
        [id-josephine] Joséphine
        [id-emperor] Empereur
        [id-diplomat] Diplomate
        [id-congress] Congrès
        [id-parliament] Parlement
        [id-zebra] Zèbre
        [id-napoleons-square] Carré Napoléon
        [id-napoleons-tomb] Tombeau de Napoléon
        [id-napoleons-exile] Exil de Napoléon
        [id-little-napoleon] Petit Napoléon
        [id-st-helena] Sainte-Hélène
        [id-canfield] Canfield
        [id-rainbow] Arc-en-ciel
        [id-chameleon] Caméléon
        [id-duchess] Duchesse
        [id-eagle-wing] Aile de l’aigle
        [id-montana] Montana
        [id-blue-moon] Lune bleue
        [id-red-moon] Lune rouge
        [id-maze] Dédale
        [id-labyrinth] Labyrinthe
        [id-aces-up] Quatre As
        [id-clock] Horloge
        [id-grandfathers-clock] Horloge du grand-père
        [id-accordion] Accordéon
        [id-calculation] Calcul
        [id-osmosis] Osmose
        [id-peek] Coup d’œil
        [id-four-seasons] Quatre Saisons
        [id-carpet] Tapis
        [id-windmill] Moulin à vent
        [id-royal-cotillion] Cotillon royal
        [id-odd-and-even] Pair et Impair
        [id-mount-olympus] Mont Olympe
        [id-aces-and-kings] As et Rois
        [id-captive-queens] Dames captives
        [id-tournament] Tournoi
        [id-salic-law] Loi salique
        [id-royal-marriage] Mariage royal
        [id-poker-squares] Carré de poker
        [id-cribbage-squares] Carré de cribbage
        [id-braid] Tresse
        [id-backbone] Colonne vertébrale
        [id-wall] Muraille
        [id-diamond-mine] Mine de diamants
        [id-german-patience] Patience allemande
        [id-bakers-dozen] Treize à la douzaine
        [id-bakers-dozen-2-decks] Treize à la douzaine (2 paquets)
        [id-good-measure] Bonne Mesure
        [id-perseverance] Persévérance
        [id-castles-in-spain] Châteaux en Espagne
        [id-spanish-patience] Patience espagnole
        [id-spanish-patience-ii] Patience espagnole II
        [id-portuguese-solitaire] Solitaire portugais
        [id-scotch-patience] Patience écossaise
        [id-cruel] Cruel
        [id-relaxed-cruel] Cruel facile
        [id-beleaguered-castle] Château assiégé
        [id-streets-and-alleys] Rues et Ruelles
        [id-citadel] Citadelle
        [id-fortress] Forteresse
        [id-chessboard] Échiquier
        [id-exiled-kings] Rois en exil
        [id-la-belle-lucie] La Belle Lucie
        [id-fan] Éventail
        [id-crescent] Croissant
        [id-easthaven] Easthaven
        [id-gypsy] Bohémienne
        [id-gypsy-3-decks] Bohémienne (3 paquets)
        [id-blockade] Blocus
        [id-giant] Géant
        [id-giant-one-cell] Géant (1 cellule)
        [id-flower-garden] Jardin fleuri
        [id-king-albert] Roi Albert
        [id-relaxed-raglan] Raglan facile
        [id-frog] Grenouille
        [id-strategy] Stratégie
        [id-sir-tommy-2-decks] Sir Tommy (2 paquets)
        [id-terrace] Terrasse
        [id-queen-of-italy] Reine d’Italie
        [id-blondes-and-brunettes] Blondes et Brunes
        [id-falling-star] Étoile filante
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] Solitaire classique; Réussite
        [id-klondike-draw-3] Solitaire 3 cartes
        [id-spider] Araignée; Spider 4 couleurs
        [id-spider-1-suit] Araignée 1 couleur
        [id-spider-2-suits] Araignée 2 couleurs
        [id-spiderette] Petite Araignée
        [id-freecell] Cellule libre
        [id-tripeaks] Trois Pics
        [id-clock] Pendule
        [id-forty-thieves] 40 Voleurs; Napoléon à Sainte-Hélène
        [id-bakers-dozen] Boulangers
        [id-gypsy] Bohémien
        [id-braid] Natte
        [id-flower-garden] Parterre
       *[other] { "" }
    }
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks ->
        [one] { $decks } paquet
       *[other] { $decks } paquets
    }
game-family-and-decks = { $family } · { game-decks }

family-klondike = Klondike
family-spider = Spider
family-freecell = FreeCell
family-pairing = Paires
family-golf = Golf
family-yukon = Yukon
family-forty-thieves = Quarante Voleurs
family-canfield = Canfield
family-gypsy = Bohémienne
family-bakers-dozen = Treize à la douzaine
family-beleaguered-castle = Château assiégé
family-fan = Éventail
family-montana = Montana
family-numerica = Numerica
family-raglan = Raglan
family-terrace = Terrasse
family-other = Autres

house-rule-draw = pioche par { $draw }
house-rule-passes =
    { $passes ->
        [unlimited] passages illimités
        [one] { $passes } passage
       *[other] { $passes } passages
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = Le jeu { $game } n’a pas de défausse, donc pas de règles maison.
house-rule-no-draw = Le jeu { $game } se pioche toujours carte par carte.
