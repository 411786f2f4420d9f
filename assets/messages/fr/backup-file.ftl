backup-refused = { $cause } Rien n’a été modifié.
backup-is-empty = Ce fichier est vide.
backup-not-ours = Ce fichier n’est pas une sauvegarde de Baize.
backup-too-large = Ce fichier dépasse { $megabytes } Mo, la taille maximale d’une sauvegarde.
backup-newer-format = Cette sauvegarde vient d’une version plus récente de Baize : son format est en version { $version }. Mettez Baize à jour pour l’importer.
backup-newer-game = Cette sauvegarde vient d’une version plus récente de Baize : elle contient des parties du jeu « { $game } ». Mettez Baize à jour pour l’importer.
backup-newer-content = Cette sauvegarde vient d’une version plus récente de Baize : elle contient des données que celle-ci ne sait pas lire. Mettez Baize à jour pour l’importer.
backup-damaged = Cette sauvegarde est endommagée. { $cause }

backup-cut-short = Elle est tronquée, ou se termine par autre chose.
backup-not-json = Son JSON n’est pas valide.
backup-not-json-at = Son JSON n’est pas valide à la ligne { $line }.
backup-without-version = Elle n’indique pas sa version.
backup-without-content = Son contenu est absent.
backup-bad-checksum = Son contenu ne correspond plus à sa somme de contrôle.
backup-unreadable-part =
    { $part ->
        [settings] Ses paramètres sont absents ou illisibles.
        [pictures] Ses images sont illisibles.
        [favourites] Ses favoris sont absents ou illisibles.
        [recent] Sa liste de jeux récents est absente ou illisible.
        [ownGames] Ses jeux personnels sont illisibles.
        [lessons] Sa liste de leçons suivies est illisible.
        [daily] Son calendrier des défis est absent ou illisible.
        [assistedDeals] Sa liste de donnes assistées par le solveur est illisible.
        [gamesInProgress] Ses parties en cours sont absentes ou illisibles.
        [setAside] Ses parties mises de côté sont illisibles.
        [reviews] Ses analyses sont illisibles.
       *[results] Ses parties passées sont absentes ou illisibles.
    }
backup-unreadable-result = Le résultat { $number } est illisible.
backup-unplayable-result = Résultat { $number } : { $cause }
backup-unplayable-game = Sa partie en cours du jeu { $game } ne respecte pas les règles.
