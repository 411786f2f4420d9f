review-title = Analyse
review-impossible = Diese Partie lässt sich nicht analysieren
review-no-moves = Es wurde noch kein Zug gemacht.
review-not-open = Diese Analyse ist nicht mehr aktiv. Schließe sie und öffne sie erneut.
review-no-mistake-there = Bei diesem Zug hat die Analyse keinen Fehler markiert.
review-counts-as-hint = Diese Partie läuft noch. Spielst du weiter, zählt die Analyse als ein Tipp.
review-judged-by-win = Diese Aufgabe verlangt fast einen Sieg. Die Züge werden daher an der Chance gemessen, die ganze Partie zu gewinnen.
review-won = Du hast gewonnen.
review-won-detail =
    { $mistakes ->
        [0]
            { $lucky ->
                [true] Die Analyse fand keinen Fehler, und die Karten waren dir hold.
               *[false] Die Analyse fand keinen Fehler.
            }
        [one] Ein Zug war riskanter als nötig.
       *[other] { $mistakes } Züge waren riskanter als nötig.
    }
review-unwinnable-detail = Die Kurve zeigt deine Chancen, wie sie nach den gesehenen Karten standen.
review-lost-at = Die Partie ging in Zug { $number } verloren.
review-costliest = Zug { $number } hat dich am meisten gekostet.
review-slips = Kein großer Fehler, aber Zug { $number } war ungenau.
review-lost-within = Die Partie ging zwischen Zug { $first } und Zug { $last } verloren.
review-lost-within-detail = Der Löser konnte nicht klären, welcher Zug es war.
review-won-until = Vor Zug { $number } war die Partie noch lösbar.
review-won-until-detail = Was danach kam, konnte der Löser nicht entscheiden.
review-better-was = Besser wäre es gewesen, { FORM($move, form: "deed") }.
review-still-winnable = Als du aufgehört hast, war die Partie noch lösbar.
review-still-a-chance = Als du aufgehört hast, lag deine Chance noch bei etwa { $percent } %.
review-unlucky = Nichts, was du sehen konntest, hätte sie gerettet.
review-unlucky-detail = Nach den gesehenen Karten war kein anderer Zug klar besser.
review-fair-guess = Zug { $number } kostete die Partie, war aber vertretbar.
review-beyond-judging = Die Analyse fand keinen klaren Fehler.
review-beyond-judging-detail = Die Gewinnchance war durchweg zu klein, um gute Züge von schlechten zu unterscheiden.
review-undecided-detail = Der Löser konnte einige Stellungen nicht entscheiden und hat vielleicht einen Fehler übersehen.
review-pending = Ein erster Blick …
review-provisional = Vorläufiges Urteil
review-changed = Die genauere Prüfung hat das erste Urteil geändert.
review-goal-lost-at = Die Aufgabe scheiterte in Zug { $number }.
review-goal-lost-within = Die Aufgabe scheiterte zwischen Zug { $first } und Zug { $last }.
review-goal-won-until = Vor Zug { $number } war die Aufgabe noch zu schaffen.
review-goal-still-winnable = Als du aufgehört hast, war die Aufgabe noch zu schaffen.
review-progress =
    { $done } von { $total ->
        [one] { $total } Zug
       *[other] { $total } Zügen
    } geprüft
review-proving = Der Wendepunkt wird gesucht …
review-stop = Stopp
review-continue = Weiter
review-accuracy = Genauigkeit
review-accuracy-meaning = Wie viel deiner Gewinnchance deine eigenen Züge bewahrt haben. Eine fehlerfreie Partie hat 100 %.
review-chart = Gewinnchance
review-goal-chart = Chance aufs Ziel
review-chance-unproven = Etwa { $percent } %, unbewiesen
review-here = Dieser Zug
review-moments = Fehler und Glück
review-moment =
    { $kind ->
        [lucky] Glück in Zug { $number }
        [unlucky] Pech in Zug { $number }
        [slip] Ungenauigkeit in Zug { $number }
        [blunder] Patzer in Zug { $number }
       *[mistake] Fehler in Zug { $number }
    }
review-change =
    { $rises ->
        [true] +{ $points } %
       *[false] −{ $points } %
    }
review-made =
    { $origin ->
        [automatic] Automatischer Zug
        [hinted] Zug nach Tipp
        [solver] Zug des Lösers
        [player] Dein Zug
       *[unknown] Gespielter Zug
    }
review-better = Besser
review-outcome =
    { $wins ->
        [true] Gewinnt
       *[false] Verliert
    }
review-goal-outcome =
    { $wins ->
        [true] Gelingt
       *[false] Scheitert
    }
review-luck-of-card =
    { $kind ->
        [lucky] { CAPITALISE(FORM($card, article: "der")) } war ein Glücksfall. Deine Chance stieg von { $from } % auf { $to } %.
       *[unlucky] { CAPITALISE(FORM($card, article: "der")) } war Pech. Deine Chance sank von { $from } % auf { $to } %.
    }
review-luck-of-cards =
    { $kind ->
        [lucky] Die Karten fielen gut. Deine Chance stieg von { $from } % auf { $to } %.
       *[unlucky] Die Karten fielen schlecht. Deine Chance sank von { $from } % auf { $to } %.
    }
review-before-move = Vor Zug <b>{ $number }</b>
review-try-again = Neuer Versuch
review-try-move = Zug { $number } neu versuchen
review-play-from-here = Ab hier spielen
practice-leave = Zur Analyse
practice-start-again = Von vorn
practice-not-recorded = Das ist eine Übung. Nichts wird gespeichert oder gezählt.
practice-stage =
    { $stage ->
        [looking] Finde einen besseren Zug als den durchgekreuzten.
        [judging] Dein Zug wird geprüft …
        [found] Ja, dieser Zug wahrt deine Chancen. Spiel weiter, wenn du magst.
        [missed] Auch dieser Zug verschenkt Chancen.
        [same] Das ist der Zug aus deiner Partie.
        [unsure] Der Löser kann nicht sagen, ob dieser Zug besser ist.
        [won] Diesmal hast du gewonnen.
       *[playing] Du spielst ab Zug { $number }.
    }
accuracy-whole =
    { $games ->
        [one] { $percent } % in { $games } analysierten Partie
       *[other] Im Schnitt { $percent } % in { $games } analysierten Partien
    }
accuracy-with-latest = Im Schnitt { $percent } % in { $games } analysierten Partien, { $latestPercent } % in den letzten { $latest }
accuracy-point =
    { $games ->
        [one] { $date }: { $percent } %
       *[other] { $games } Partien ab { $date }: { $percent } %
    }
