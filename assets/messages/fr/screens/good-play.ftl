good-play-about = Bien joué, gagné à env. { $percent } %
good-play-band =
    { $band ->
        [nearly-always] Bien joué, gagné presque toujours
        [usually] Bien joué, souvent gagné
       *[even] Bien joué, gagné une fois sur deux
        [seldom] Bien joué, parfois gagné
        [rarely] Bien joué, rarement gagné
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
