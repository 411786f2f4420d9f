storage-not-saving =
    { $cause ->
        [full] Vos parties ne sont pas enregistrées, car le disque est plein.
        [read-only] Vos parties ne sont pas enregistrées, car le disque est en lecture seule.
        [unread] Vos parties ne sont pas enregistrées, car Baize ne peut pas lire le contenu de { $folder } et ne veut pas l’écraser.
       *[refused] Vos parties ne sont pas enregistrées, car Baize ne peut pas écrire dans { $folder }.
    } Vous pouvez continuer à jouer : l’enregistrement reprendra dès que possible.
storage-saving-again = Vos parties sont de nouveau enregistrées.
storage-not-reading = Baize ne peut pas lire tout le contenu de { $folder } : des parties et des résultats peuvent manquer pour l’instant. Il va réessayer.
storage-reading-again = Vos fichiers sont de nouveau lisibles.
storage-arrived = Baize a pu lire le contenu de { $folder }, et y a ajouté ce que vous avez joué entre-temps.
storage-rewritten = Vos fichiers ont disparu de { $folder }. Baize a réécrit tout ce qu’il avait en mémoire. Les coups d’anciennes parties peuvent manquer.
storage-damaged =
    { $fault ->
        [missing] Le fichier contenant { $title } était introuvable.
        [newer] Le fichier contenant { $title } a été écrit par une version plus récente de Baize.
       *[damaged] Le fichier contenant { $title } était endommagé.
    } { $hasGoodCopy ->
        [true] Sa dernière copie intacte est utilisée.
       *[false] Il n’en existait aucune copie intacte.
    }{ $isKeptAside ->
        [true] { " " }Baize conserve ces fichiers dans { $folder }.
       *[false] { "" }
    }
storage-bad-settings =
    { COUNT($names) ->
        [1] Le paramètre { LIST($names) } est illisible : sa valeur par défaut est utilisée.
       *[other] Les paramètres { LIST($names) } sont illisibles : leurs valeurs par défaut sont utilisées.
    }

file-own-picture = votre image
file-settings = vos paramètres
file-library = vos jeux favoris et récents
file-results = un mois de vos résultats
file-replays = les coups de parties passées
file-reviews = les analyses de parties passées
file-game = votre partie du jeu { $game }
file-daily-game = votre défi du jour
file-brought-game = votre donne importée
file-daily = vos défis du jour
file-assisted = les donnes assistées par le solveur
file-deals = les donnes gagnables du jeu { $game }
file-window = la taille et la position de la fenêtre
