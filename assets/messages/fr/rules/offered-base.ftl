offers-rule =
    { $cards ->
        [one] Retournez d’abord la carte du dessus de la pioche, et ouvrez une fondation avec elle. Rien d’autre ne bouge d’ici là.
       *[other] Retournez d’abord la carte du dessus de la pioche. Ouvrez une fondation avec elle, ou piochez de nouveau pour la remettre dessous et retourner la suivante. Vous voyez { count-cards } au plus, et devez prendre la dernière. Rien d’autre ne bouge avant votre choix.
    }
offers-detail = base au choix
offers-trait = la pioche propose { count-cards } pour la base
offers-none-trait = la pioche ne propose pas de carte de base
hint-offers-base = Retourne une carte qui pourrait servir de base
hint-takes-base = Prend { the-card } pour base
refusal-offer-first = Ouvrez d’abord une fondation avec une carte de la pioche.
refusal-last-offer = C’est la dernière carte proposée : ouvrez une fondation avec elle.
prompt-turn-offer = Retournez une carte de la pioche : sa valeur pourra ouvrir les fondations.
prompt-offer =
    { $count ->
        [0] C’est la dernière carte proposée : ouvrez une fondation avec elle.
        [one] Ouvrez une fondation avec cette carte, ou retournez-en une dernière.
       *[other] Ouvrez une fondation avec cette carte, ou retournez-en une autre : il en reste { $count }.
    }
