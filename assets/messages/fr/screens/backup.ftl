backup-screen-title = Sauvegarde

backup-screen-export = Tout exporter
backup-screen-export-help = Un seul fichier avec votre historique, votre calendrier, vos parties en cours, vos favoris et vos paramètres.
backup-screen-export-button = Exporter…
backup-screen-exporting = Collecte de vos parties…
backup-screen-exported =
    { $results ->
        [one] { $fileName } contient { $results } partie passée, avec votre calendrier, vos parties en cours et vos paramètres.
       *[other] { $fileName } contient { $results } parties passées, avec votre calendrier, vos parties en cours et vos paramètres.
    }
backup-screen-exported-in-part =
    { backup-screen-exported } { $movesLeftOut ->
        [one] Pour qu’il reste importable, les coups de la plus ancienne partie ont été omis.
       *[other] Pour qu’il reste importable, les coups des { $movesLeftOut } plus anciennes parties ont été omis.
    }

backup-screen-import = Importer une sauvegarde
backup-screen-import-help = S’ajoute à vos données. Aucune partie n’est supprimée, ni comptée deux fois.
backup-screen-import-button = Importer…
backup-screen-with-settings = Importer aussi ses paramètres
backup-screen-importing = Importation de { $fileName }…
backup-screen-not-a-backup = Ce fichier n’est pas une sauvegarde de Baize.
backup-screen-refused = { $cause } Rien n’a été modifié.
backup-screen-cut-off = Cette page a perdu le contact avec Baize pendant l’importation, qui n’a peut-être pas abouti. Lancez Baize et réimportez le fichier : rien ne sera compté deux fois.
backup-screen-nothing-new = Cette sauvegarde n’apporte rien de nouveau.
backup-screen-imported = Baize a importé { $news }.
backup-screen-new-results =
    { $count ->
        [one] { $count } partie passée
       *[other] { $count } parties passées
    }
backup-screen-new-dailies =
    { $count ->
        [one] { $count } défi du jour
       *[other] { $count } défis du jour
    }
backup-screen-new-games-in-progress =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
backup-screen-new-own-games =
    { $count ->
        [one] { $count } jeu personnel
       *[other] { $count } jeux personnels
    }
backup-screen-new-favourites =
    { $count ->
        [one] { $count } favori
       *[other] { $count } favoris
    }
backup-screen-new-settings =
    { $count ->
        [one] { $count } paramètre
       *[other] { $count } paramètres
    }
backup-screen-kept-both =
    { $count ->
        [one] Une partie en cours diffère de la vôtre. Les deux sont conservées : celle de la sauvegarde est mise de côté ci-dessous.
       *[other] { $count } parties en cours diffèrent des vôtres. Toutes sont conservées : celles de la sauvegarde sont mises de côté ci-dessous.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }

set-aside-title = Parties mises de côté
set-aside-help = En reprendre une met la vôtre de côté à sa place. Aucune ne compte comme perdue.
set-aside-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
set-aside-play = Reprendre
set-aside-discard = Supprimer
set-aside-discard-title = { $variant } : supprimer cette partie ?
set-aside-discard-warning = Ses coups seront définitivement perdus. Aucun résultat n’est enregistré.
