goal-court-frame = Lege alle Könige, Damen und Buben an den Rand des Rasters, und wirf alle anderen Karten ab.
goal-court-frame-trait = gewonnen, wenn nur die Bildkarten übrig sind
score-court-frame = jede abgeworfene Karte und jede gelegte Bildkarte
court-frame-grid =
    { $case ->
        [dative] einem leeren
       *[other] ein leeres
    } Raster mit vier Reihen und vier Spalten
court-frame-rule = Jede gezogene Karte kommt auf einen leeren Platz und wechselt ihn nie. Ein König braucht eine Ecke, eine Dame einen der mittleren Plätze der obersten oder untersten Reihe und ein Bube einen der mittleren Plätze der linken oder rechten Spalte. Andere Karten dürfen überallhin.
court-frame-lost = Sind alle Plätze für eine Bildkarte besetzt, ist die Partie verloren.
court-frame-discards = Wirf eine Zehn allein ab oder zwei Karten mit der Summe 10. Ein Ass zählt 1. Bildkarten bleiben immer liegen.
court-frame-gist = ein Raster mit Bildkarten rahmen, den Rest in Zehnern abwerfen
hint-places-court = Legt { FORM($card, article: "den") } an den richtigen Platz
hint-leaves-room = Legt { FORM($card, article: "den") } so, dass viel Platz für Bildkarten bleibt
refusal-court-place =
    { $court ->
        [king] Ein König gehört in eine Ecke.
        [queen] Eine Dame gehört in die Mitte der obersten oder untersten Reihe.
       *[jack] Ein Bube gehört in die Mitte der linken oder rechten Spalte.
    }
