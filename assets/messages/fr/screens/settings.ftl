settings-title = Paramètres

settings-play = Jeu
settings-clicks = Déplacer une carte
settings-clicks-play = Un clic
settings-clicks-select = Carte, puis case
settings-clicks-double = Double-clic
settings-clicks-help =
    { $mode ->
       *[play] Un clic joue une carte à sa meilleure place.
        [select] Un clic sélectionne une carte, le suivant la pose. Un double-clic la joue.
        [double] Seul un double-clic joue une carte à sa meilleure place.
    } Un clic droit la monte aux fondations.
settings-auto-move = Montée automatique
settings-auto-move-off = Jamais
settings-auto-move-safe = Sans risque
settings-auto-move-always = Toujours
settings-auto-move-help =
    { $mode ->
        [off] Aucune carte ne monte aux fondations sans vous.
       *[safe] Une carte monte seule dès qu’aucune autre ne peut en avoir besoin.
        [always] Une carte monte dès qu’elle le peut, même si elle peut encore servir.
    }
settings-timed-score = Score chronométré
settings-timed-score-help = Aux jeux de Klondike, le temps coûte des points et une victoire rapide rapporte un bonus.
settings-left-handed = Disposition pour gaucher
settings-left-handed-help = Place la pioche de l’autre côté.
settings-layout-picture = Aperçu de la disposition

settings-solver = Donnes et aide
settings-deals = Donnes
settings-deals-random = Au hasard
settings-deals-winnable = Gagnable
settings-deals-help = Sauf « Au hasard », chaque choix ne distribue que des donnes déjà gagnées par le solveur. { $measure }

settings-motion = Animation et son
settings-speed = Vitesse des animations
settings-speed-relaxed = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-speed-instant = Immédiate
settings-speed-less-motion = Votre système demande moins d’animations : les cartes se déplacent instantanément.
settings-celebration = Fêter la victoire
settings-celebration-help = Un clic ou une touche l’interrompt.
settings-celebration-still = Sans effet quand les cartes se déplacent instantanément.
settings-celebration-varied = Varier à chaque fois
settings-celebration-trail = Cascade
settings-celebration-fireworks = Feu d’artifice
settings-celebration-rosette = Rosace
settings-celebration-ribbon = Ruban
settings-celebration-house = Château de cartes
settings-celebration-none = Aucune animation
settings-sound = Son
settings-sound-help = Le bruit discret des cartes sur le tapis.
settings-volume = Volume
settings-try = Essayer
settings-try-win = Voir une victoire

settings-display = Affichage
settings-language = Langue (Language)
settings-language-system = Celle du système
language-model-made = Cette traduction a été écrite par un modèle d’IA, et peut contenir des erreurs.
language-unloaded = Impossible de charger cette langue. Relancez Baize pour l’afficher.
settings-size = Taille
settings-size-help = Du texte, des boutons et des panneaux. Les cartes remplissent toujours la table.
settings-size-auto = Automatique
settings-size-now = Taille : { $size }
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-clock = Afficher le chrono
settings-clock-help = Masqué, il tourne quand même.
settings-score = Afficher le score
settings-score-help = Les points au fil du jeu, ou l’argent et la cagnotte.
settings-collection = Afficher la collection
settings-collection-help = Les trophées, et les marques, parcours et suggestions de la galerie.
settings-statistics = Afficher les statistiques
settings-statistics-help = Même masqués, vos résultats sont enregistrés.
