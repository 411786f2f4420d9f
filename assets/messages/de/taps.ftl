tap-no-card = Diese Karte liegt nicht auf dem Tisch.
tap-nowhere = { CAPITALISE(FORM($card, article: "der")) } passt nirgendwohin.
tap-no-neighbour =
    Eine Karte passt auf einen Zielstapel, dessen oberste Karte { $suits ->
        [color] wie sie rot oder schwarz ist und einen Wert höher oder tiefer liegt.
        [suit] ihre Farbe hat und einen Wert höher oder tiefer liegt.
        [alternate] einen Wert höher oder tiefer liegt, und zwar im Farbwechsel.
        [other-suit] eine andere Farbe hat und einen Wert höher oder tiefer liegt.
       *[any] einen Wert höher oder tiefer liegt.
    }
