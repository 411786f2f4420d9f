good-play-about = Un bon joueur gagne env. { $percent } %
good-play-band =
    { $band ->
        [nearly-always] Un bon joueur gagne presque toujours
        [usually] Un bon joueur gagne souvent
       *[even] Un bon joueur gagne 1 fois sur 2
        [seldom] Un bon joueur gagne parfois
        [rarely] Un bon joueur gagne rarement
    }
good-play-length = { $moves } coups
good-play-decider =
    { $decider ->
        [skill] Surtout l’adresse
       *[both] Adresse et hasard
        [luck] Surtout le hasard
    }

good-play-heading =
    { $hasHouseRules ->
        [true] À quoi s’attendre, hors règles maison
       *[false] À quoi s’attendre
    }
good-play-account =
    { $deals ->
        [one] D’après une seule donne, jouée sans annuler ni voir les cartes cachées : le taux réel est sans doute compris entre { $least } % et { $most } %.
       *[other] D’après { $deals } donnes, jouées sans annuler ni voir les cartes cachées : le taux réel est sans doute compris entre { $least } % et { $most } %.
    }
