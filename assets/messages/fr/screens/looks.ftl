settings-looks = Table et cartes
settings-looks-picture = Aperçu des cartes et de la table
settings-felt = Table
settings-felt-green = Vert
settings-felt-blue = Bleu
settings-felt-wine = Bordeaux
settings-felt-slate = Ardoise
settings-felt-sand = Sable
settings-felt-walnut = Noyer
settings-felt-leather = Cuir
settings-felt-linen = Lin
settings-felt-damask = Damas
settings-felt-midnight = Minuit
settings-felt-own = Mon image
settings-back = Dos des cartes
settings-back-navy = Marine
settings-back-crimson = Carmin
settings-back-forest = Forêt
settings-back-plum = Prune
settings-back-ink = Encre
settings-back-deco = Art déco
settings-back-engraved = Guilloché
settings-back-stars = Étoiles
settings-back-tartan = Tartan
settings-back-tiles = Faïence
settings-back-blocks = Formes
settings-back-waves = Vagues
settings-back-orchard = Verger
settings-back-own = Mon image
settings-faces = Face des cartes
settings-faces-classic = Classique
settings-faces-modern = Moderne
settings-faces-large-print = Gros index
settings-four-colours = Quatre couleurs
settings-four-colours-help = Trèfles bleus et carreaux orange : toujours deux enseignes sombres et deux chaudes.
settings-letters = Lettres des cartes
settings-dim = Griser les cartes bloquées
settings-dim-help = Assombrit une carte tant que d’autres la retiennent.
settings-dim-never = Jamais
settings-dim-spider = Au Spider
settings-dim-always = Toujours
settings-high-contrast = Votre système demande un contraste élevé : toutes les tables sont donc unies.

settings-matched = Thèmes assortis
settings-matched-club = Club
settings-matched-library = Boudoir
settings-matched-cabin = Chalet
settings-matched-salon = Salon
settings-matched-studio = Atelier
settings-matched-observatory = Observatoire

picture-choose =
    { $use ->
        [back] Image pour le dos…
       *[table] Image pour la table…
    }
picture-remove =
    { $use ->
        [back] Retirer mon image du dos
       *[table] Retirer mon image de la table
    }
picture-help = JPEG, PNG ou WebP, { $megabytes } Mo au plus. Incluse dans les sauvegardes.
picture-too-large = { $name } dépasse { $megabytes } Mo. Choisissez une image plus petite.
picture-too-fine = { $name } dépasse { $megapixels } mégapixels. Choisissez une image plus petite.
picture-unknown = { $name } n’est pas une image lisible. Choisissez un fichier JPEG, PNG ou WebP.
picture-damaged = Le fichier { $name } est tronqué ou endommagé. Choisissez-en une autre copie.
picture-no-webp = Ce navigateur ne peut pas enregistrer d’image pour Baize. Choisissez-la dans Chrome, Edge ou Firefox.
