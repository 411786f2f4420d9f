reserve-single-cards =
    { $cards ->
        [one] une carte visible
       *[other] { SPELL($cards) } cartes visibles
    }
reserve-set-up = La réserve comprend { $layout }.
reserve-free-card =
    { $free ->
        [all] Toute carte de la réserve
        [top] La carte du dessus de la réserve
       *[tops] La carte du dessus de chaque pile de la réserve
    }
reserve-is-free = { reserve-free-card } est libre.
reserve-goes-home-only = { reserve-free-card } peut se jouer sur { the-foundations }, mais jamais sur le tableau.
reserve-goes-to =
    { reserve-free-card } peut se jouer sur { $targets ->
        [tableau] le tableau.
        [foundations] { the-foundations }.
       *[both] le tableau ou { the-foundations }.
    }
reserve-takes-none = Vous ne pouvez pas poser de carte dans la réserve.

reserve-detail = une réserve
reserve-trait =
    une réserve comprenant { $layout }{ $homeOnly ->
        [true] , pour les fondations uniquement
       *[false] { "" }
    }{ $refills ->
        [true] , toujours regarnie
       *[false] { "" }
    }
reserve-none-trait = pas de réserve

reserve-sealed-set-up = La réserve est une pile { of-cards }, face cachée.
reserve-sealed-rule = Vous ne pouvez pas jouer la réserve avant sa dernière carte, qui se retourne et devient libre.
reserve-sealed-detail = une réserve cachée
reserve-sealed-trait = une réserve { of-cards }, qui ne fait que regarnir les piles vides
refusal-reserve-is-sealed = Jusqu’à sa dernière carte, la réserve ne fait que regarnir les piles vides.
