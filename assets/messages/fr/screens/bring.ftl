bring-title = Importer une donne
bring-tab-paste = Coller ou ouvrir
bring-tab-set-up = Placer à la main
bring-play = Jouer
bring-resume = Reprendre l’import : { $game }
bring-board = Texte de la donne
bring-paste-here = Collez ou déposez une donne.
bring-open-file = Ouvrir un fichier…
bring-file-unreadable = Impossible de lire ce fichier.
bring-is-picture = C’est une image, et Baize ne lit que du texte. Vous pouvez saisir ses cartes sous « Placer à la main ».
bring-is-backup = C’est une sauvegarde. Pour l’importer, choisissez « Sauvegarde » dans le menu « Plus ».
bring-forms = Baize lit les donnes de Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player et Black Hole Solver, ainsi que ses propres positions copiées.
bring-by-hand = Pour en écrire une, mettez une colonne par ligne, carte du dessus en dernier, avec les lettres anglaises :
bring-limit = Une donne peut faire jusqu’à { $kilobytes } ko. Une donne importée n’entre pas dans vos statistiques, et vos autres parties restent intactes.
bring-reads-as =
    { $isMidGame ->
        [true] { $variant }, en cours de partie.
       *[false] { $variant }, en début de partie.
    }
bring-which-game = De quel jeu s’agit-il ?
bring-games-fit = Ces cartes conviennent à { $count } jeux.

set-up-game = Jeu
set-up-stage = Avancement de la partie
set-up-opening = Au départ
set-up-mid-game = En cours
set-up-pass-label = Passage de la pioche
set-up-pass = Passage { $number }
set-up-redeals-label = Redistributions utilisées
set-up-redeals =
    { $count ->
        [one] { $count } redistribution
       *[other] { $count } redistributions
    }
set-up-table = Cartes déjà placées
set-up-pile = Pile qui reçoit la prochaine carte
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = Cartes de cette pile. Cliquez sur une carte pour la reprendre.
set-up-cards = Cartes à placer
set-up-type-here = En anglais : AS 10H QD
set-up-keys = Cliquez sur les cartes ou tapez-les. Entrée passe à la pile suivante, Retour arrière reprend une carte.
set-up-order =
    { $role ->
        [stock] Commencez par la carte piochée en premier.
        [foundation] Sa carte du dessus suffit si toute l’enseigne y mène.
       *[other] Commencez par la carte du dessous.
    }
set-up-face-down-label = Cartes cachées
set-up-face-down =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }
set-up-tray = Cartes pas encore placées
set-up-left =
    { $count ->
        [0] Tout est placé
        [one] { $count } carte à placer
       *[other] { $count } cartes à placer
    }
set-up-rest = Mettre le reste ici
set-up-rest-tip = Place toutes les cartes restantes, mélangées, sous celles de cette pile.
set-up-clear = Vider la table
set-up-not-a-card = « { $text } » n’est pas une carte. Tapez A, 2 à 10, J (valet), Q (dame) ou K (roi), puis C (trèfle), D (carreau), H (cœur) ou S (pique).
set-up-full = Il n’y a plus de place dans { the-pile }.
set-up-not-in-game = { opening-card } ne fait pas partie de ce jeu.
set-up-already-placed = { opening-card } a déjà sa place ({ $pile }).

position-copied = La position est copiée sous forme de texte.
position-copy-anyway = Copier
position-copy-terms = Le texte nomme toutes les cartes, même celles que vous n’avez pas vues : cette partie sera donc marquée comme assistée. Une victoire assistée est comptée à part.
win-brought = Une donne importée n’entre pas dans vos statistiques.
