foundations-start-empty =
    { $foundations ->
        [1] Der Zielstapel, kurz das Ziel, ist anfangs leer.
       *[other] Die { count-foundations }, kurz das Ziel, sind anfangs leer.
    }
foundations-start-with =
    { $foundations ->
        [1] Der Zielstapel beginnt mit { $starters }.
       *[other] Die { count-foundations } beginnen mit { $starters }.
    }
foundations-some-start-with =
    { $started ->
        [one] Einer der { count-foundations } beginnt
       *[other] { CAPITALISE(SPELL($started)) } der { count-foundations } beginnen
    } mit { $starters }.
foundations-beak = Der Wert des Schnabels ist der Grundwert, mit dem alle { count-foundations } beginnen müssen. Die anderen { count-cards } dieses Werts kommen sofort dorthin.
foundations-dealt-base =
    { $started ->
        [1] Ihr Wert ist der Grundwert, mit dem auch alle anderen Zielstapel beginnen müssen.
       *[other] Sie haben alle denselben Wert, den Grundwert.
    }

## In the dative, after "mit".

starter-card = { FORM($card, article: "dem") }
starter-rank =
    { $count ->
        [1] { FORM($rank, article: "einem") }
       *[other] { SPELL($count) } { FORM($rank, form: "plural", case: "dative") }
    }
starter-ranks = { FORM($rank, form: "plural", case: "dative") }
starter-random =
    { $count ->
        [1] einer zufälligen Karte
       *[other] { SPELL($count) } zufälligen Karten
    }
starter-randoms = zufälligen Karten
starter-per-suit = { $starters }, einer von jeder Farbe

## Courses, building, and taking cards back.

course-from-base = { $order } ab dem Grundwert
course-from-rank = { $order } ab { FORM($rank, article: "einem") }
course-from-card = { $order } ab { FORM($card, article: "dem") }
course-listed = { $order } ({ LIST($ranks, type: "unit", style: "short") })
course-rank-to-rank = { $order } { FORM($first, article: "vom") } bis { FORM($last, article: "zum") }
course-card-to-rank = { $order } { FORM($first, article: "vom") } bis { FORM($last, article: "zum") }
course-repeated = { $course }, { count-times } hintereinander
course-for-each-suit = { $course }, einen je Farbe
foundations-build =
    { $place ->
        [first]
            Baue { $foundations ->
                [1] einen Zielstapel
               *[other] { count-foundations }
            }
        [second]
            { $foundations ->
                [1] Baue den anderen
               *[other] Baue die anderen { SPELL($foundations) }
            }
        [next]
            { $foundations ->
                [1] Baue den nächsten
               *[other] Baue die nächsten { SPELL($foundations) }
            }
        [last]
            { $foundations ->
                [1] Baue den letzten
               *[other] Baue die letzten { SPELL($foundations) }
            }
       *[only] Baue { the-foundations }
    } { $course }.
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] Der Zielstapel nimmt
                [first] Der erste Zielstapel nimmt
                [next] Der nächste nimmt
               *[other] Der letzte nimmt
            }
       *[other]
            { $place ->
                [only] Die Zielstapel nehmen
                [first] Die ersten { count-foundations } nehmen
                [next] Die nächsten { SPELL($foundations) } nehmen
               *[other] Die letzten { SPELL($foundations) } nehmen
            }
    } nur die { FORM($rank, form: "plural") } auf{ $isOneEach ->
        [true] , jeder eine Karte.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] Mit { count-cards-dative } ist er vollständig.
       *[false] Mit { count-cards-dative } ist jeder vollständig.
    }
foundations-meet = Die beiden Zielstapel einer Farbe teilen sich deren Karten und dürfen sich bei jedem Wert treffen.
foundations-clock-face = Die Zielstapel bilden ein Zifferblatt. Baue jeden { $order }, bis seine oberste Karte seine Stunde zeigt: das Ass für eins, der Bube für elf, die Dame für zwölf. Auf den König folgt das Ass.
foundations-choose-any = Die erste Karte, die du auf einen Zielstapel legst, ist beliebig.
foundations-choose-from =
    Im ersten Zug musst du eine { $source ->
        [reserve] Reservekarte
       *[tableau] Tableaukarte
    } deiner Wahl auf einen Zielstapel legen.
prompt-choose-base =
    { $source ->
        [reserve] Wähle eine Reservekarte: Mit ihrem Wert beginnen alle Zielstapel.
        [tableau] Wähle eine Tableaukarte: Mit ihrem Wert beginnen alle Zielstapel.
       *[any] Deine erste Karte im Ziel bestimmt, mit welchem Wert alle Zielstapel beginnen.
    }
foundations-chosen-base = Ihr Wert wird zum Grundwert, mit dem jeder Zielstapel beginnen muss.
foundations-chosen-then-dealt = Danach bekommt jeder leere Stapel eine Karte aus dem Talon.
foundations-any =
    { $foundations ->
        [1] den Zielstapel
       *[other] einen der Zielstapel
    }
foundations-either-way =
    Lege eine Karte auf { foundations-any }, wenn sie einen Wert höher oder tiefer ist als die oberste{ $suits ->
        [any] , egal in welcher Farbe
        [color] { " " }und wie diese rot oder schwarz
       *[other] , also { $order }
    }: { CAPITALISE($example) }.
foundations-any-starts = Jede Karte darf einen leeren Zielstapel beginnen.
foundations-dead-kings = Auf einen König darf nichts gelegt werden, auch keine Dame: Nur eine Karte aus dem Talon kann ihn bedecken.
take-back-never = Was auf einem Zielstapel liegt, bleibt dort.
take-back-rule =
    Die oberste Karte eines Zielstapels darf { $reachesPlay ->
        [true] überall wieder angelegt werden, wo sie passt
       *[false] auf einen anderen wechseln, auf den sie passt
    }{ $when ->
        [above-starter] , außer sie ist dort die erste Karte.
        [above-dealt] , außer sie wurde dorthin gegeben.
        [once-stock-is-empty] , aber erst, wenn der Talon leer ist.
       *[always] .
    }
take-back-between = Wo sich ein steigender und ein fallender Zielstapel treffen, dürfen Karten vom einen zum anderen wechseln.
take-back-never-trait = Karten bleiben im Ziel
take-back-always-trait = Karten dürfen aus dem Ziel zurück
take-back-above-starter-trait = bis auf die erste dürfen Karten aus dem Ziel zurück
take-back-above-dealt-trait = bis auf die gegebenen dürfen Karten aus dem Ziel zurück
take-back-once-stock-is-empty-trait = bei leerem Talon dürfen Karten aus dem Ziel zurück
foundations-gist =
    { $foundations ->
        [1] einen Zielstapel
       *[other] { count-foundations }
    } ohne Anlegen füllen
foundations-steps-gist = in Einer-, Zweier-, Dreier- und Viererschritten zählen
foundations-either-way-gist =
    { $clears ->
        [peaks] drei Gipfel abräumen, je einen Wert höher oder tiefer
        [pyramid] eine Pyramide abräumen, je einen Wert höher oder tiefer
        [pyramids] Pyramiden abräumen, je einen Wert höher oder tiefer
       *[none] je einen Wert höher oder tiefer legen
    }
foundations-dead-kings-detail = Könige sperren
foundations-wrap-detail = König an Ass
foundations-two-way-detail = Ziel auf- und abwärts
foundations-none-trait = keine Zielstapel
foundations-trait = Zielstapel { $kinds }
foundations-counted-trait = { count-foundations } { $kinds }
foundations-mixed-trait = { count-foundations }: teils { $kinds }
foundations-others-trait = { $first }, teils { $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = nur für { FORM($rank, form: "plural") }
foundations-kind-from =
    { $order } ab { $base ->
        [dealt] einem gegebenen Wert
        [chosen] einem Wert deiner Wahl
        [tableau] einer Tableaukarte deiner Wahl
        [reserve] einer Reservekarte deiner Wahl
        [each] einer zufälligen Karte
       *[any] einer beliebigen Karte
    }
foundations-own-starters-trait = { count-foundations } mit je eigener Grundkarte
foundations-start-empty-trait = die Zielstapel sind anfangs leer
foundations-some-started-trait = { count-foundations } schon begonnen
foundations-all-started-trait = die { FORM($rank, form: "plural") } liegen schon im Ziel
foundations-dead-kings-trait = auf einen König passt nichts
foundations-live-kings-trait = auf einen König passt eine Dame
refusal-stays-home = In diesem Spiel kommt keine Karte von den Zielstapeln zurück.
refusal-starter-stays = Die erste Karte eines Zielstapels bleibt liegen.
refusal-dealt-card-stays = Die Karte, die auf diesen Zielstapel gegeben wurde, bleibt liegen.
refusal-stays-until-stock-is-empty = Karten dürfen die Zielstapel erst verlassen, wenn der Talon leer ist.
refusal-base-card-first =
    Bringe zuerst eine { $source ->
        [reserve] Reservekarte
       *[tableau] Tableaukarte
    } ins Ziel: Mit ihrem Wert beginnen alle Zielstapel.
refusal-foundation-full = Dieser Zielstapel ist vollständig.
refusal-foundation-misfit = Diesen Zielstapel kann nur { $wanted } beginnen.
refusal-suit-has-its-piles = { $suit } hat schon genug dieser Zielstapel.
refusal-dead-king = Auf einen König darf nichts gelegt werden.
