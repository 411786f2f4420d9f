last-row-middle =
    { $cards ->
        [one] La dernière carte va sur la pile { $first }.
       *[other] Les { SPELL($cards) } dernières cartes vont sur les piles { $first } à { $last }.
    }
last-row-places =
    { $cards ->
        [one] la dernière carte sur une case à part, où elle est libre
       *[other] les { SPELL($cards) } dernières cartes sur des cases à part, où chacune est libre
    }
last-row-aside =
    { $isAtOnce ->
        [true] La dernière distribution complète pose aussi { last-row-places }.
       *[false] La distribution finale pose { last-row-places }.
    }
last-row-trait =
    { $isAside ->
        [true] les dernières cartes ont leurs propres cases
       *[false] les dernières cartes vont sur les piles du milieu
    }
last-row-plain-trait = pas de dernière distribution particulière
