pairs-by-sum = mit der Summe { $sum }
pairs-by-rank = gleichen Werts
pairs-by-near-rank = gleichen oder benachbarten Werts
pairs-by-suit = gleicher Farbe
pairs-goal = Wirf alle Karten paarweise ab.
pairs-goal-tableau = Räume das Tableau ab, indem du Paare abwirfst. Karten, die anderswo übrig bleiben, zählen nicht.
pairs-rule =
    { $reach ->
        [touching] Wirf je zwei freie Karten { $match } ab, die sich an einer Seite oder Ecke berühren.
        [line] Wirf je zwei Karten { $match } ab, die in derselben Reihe oder Spalte liegen, egal wie weit auseinander.
       *[any] Wirf je zwei freie Karten { $match } ab.
    }
pairs-ace-value = Ein Ass zählt 1.
pairs-values = Ein Ass zählt 1, ein Bube 11, eine Dame 12 und ein König 13.
pairs-values-and-single = { pairs-values } { CAPITALISE(FORM($rank, article: "ein")) } wird daher allein abgeworfen.
pairs-gist =
    { $clears ->
        [peaks] drei Gipfel abräumen:{ " " }
        [pyramid] eine Pyramide abräumen:{ " " }
        [pyramids] Pyramiden abräumen:{ " " }
       *[none] { "" }
    }{ $reach ->
        [touching] Nachbarn { $match } abwerfen
        [line] Paare { $match } in Reihe oder Spalte
       *[any] Paare { $match } bilden
    }
pairs-stock-stays-detail = Talon darf bleiben
pairs-trait =
    { $reach ->
        [touching] benachbarte Paare { $match }
        [line] Paare { $match } in einer Reihe oder Spalte
       *[any] Paare { $match }
    }
outranked-rule = Wirf die oberste Karte eines Stapels ab, wenn auf einem anderen eine höhere Karte derselben Farbe oben liegt. Das Ass ist die höchste Karte.
outranked-gist = niedrigere Karten einer Farbe abwerfen, bis nur Asse bleiben
outranked-trait = übertroffene Karten werden abgeworfen
goal-aces-left = Wirf alle Karten bis auf die { SPELL($aces) } Asse ab.
goal-aces-left-trait = gewonnen, wenn nur die Asse übrig sind
score-aces-left = jede abgeworfene Karte
goal-few-left = Wirf alles bis auf { count-cards } ab.
goal-few-left-trait = einige Karten dürfen übrig bleiben
score-few-left = jede abgeworfene Karte
refusal-stays-discarded = Abgeworfene Karten kommen nicht zurück.
refusal-no-pairs = In diesem Spiel werden keine Paare gebildet.
pairs-must =
    { $by ->
        [sum] die Summe { $sum } ergeben
        [near-rank] gleiche oder benachbarte Werte haben
        [suit] die gleiche Farbe haben
       *[rank] den gleichen Wert haben
    }
refusal-not-a-pair = Die beiden Karten müssen { pairs-must }.
refusal-needs-a-partner = Karten werden zu zweit abgeworfen und müssen { pairs-must }.
refusal-not-touching = Die beiden Karten müssen sich an einer Seite oder Ecke berühren.
refusal-not-in-one-line = Die beiden Karten müssen in derselben Reihe oder Spalte liegen.
refusal-not-outranked = Eine Karte darf nur weg, wenn eine höhere ihrer Farbe oben liegt. Das Ass ist die höchste.
only-cover-rule = Eine Karte darf auch mit einer freien Karte ein Paar bilden, die auf ihr liegt, wenn keine andere sie bedeckt.
only-cover-trait = eine Karte darf mit der einzigen auf ihr ein Paar bilden
only-cover-strict-trait = bedeckte Karten bilden nie Paare
