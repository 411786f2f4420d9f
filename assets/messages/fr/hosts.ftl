menu-game = &Jeu
menu-edit = &Édition
menu-play = &Partie
menu-view = &Affichage
menu-window = Fenêtre
menu-help = Aid&e
menu-licences = Licences
menu-latest-version = Obtenir la dernière version

menu-cut = Couper
menu-copy = Copier
menu-paste = Coller
menu-select-all = Tout sélectionner
menu-full-screen = Plein écran
menu-quit =
    { $platform ->
        [darwin] Quitter Baize
       *[other] Quitter
    }

menu-services = Services
menu-hide = Masquer Baize
menu-hide-others = Masquer les autres
menu-show-all = Tout afficher
menu-minimize = Placer dans le Dock
menu-zoom = Réduire/agrandir
menu-close-window = Fermer la fenêtre

download-title = Enregistrer { $name }
download-completed = Enregistré sous { $path }.
download-cancelled = { $name } n’a pas été enregistré.
download-interrupted = Impossible d’enregistrer { $name }. Le disque est peut-être plein, ou le dossier en lecture seule.

host-cannot-start-title = Baize n’a pas pu démarrer
host-folder-taken = Une autre instance de Baize utilise ce dossier de données.
host-folder-taken-and-silent = Une autre instance de Baize utilise ce dossier de données, et elle ne répond pas.
host-cannot-show-title = Baize ne peut pas afficher la table
host-page-failed = { $cause } Votre partie est enregistrée.
host-page-keeps-stopping = Sa fenêtre ne cesse de s’arrêter ({ $reason }). Votre partie est enregistrée.

host-already-running = Baize est déjà lancé sur ce dossier de données.
host-no-browser = Aucun navigateur n’a pu être lancé. Ouvrez l’adresse vous-même.
