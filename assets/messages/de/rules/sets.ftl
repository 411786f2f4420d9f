## A set is always in the accusative.

set-sum = zwei Karten mit der Summe { $sum }
set-alike = { count-cards } gleichen Werts
set-run = { count-cards } mit aufeinanderfolgenden Werten
set-of-rank =
    { $cards ->
        [1] { FORM($rank, article: "einen") }
       *[other] { SPELL($cards) } { FORM($rank, form: "plural") }
    }
set-of-ranks = { $ranks }
set-one = { FORM($rank, article: "einen") }
set-every = { FORM($rank, form: "plural") }
set-with-suits =
    { $suits ->
        [same] { $cards } in gleicher Farbe
       *[different] { $cards } in verschiedenen Farben
    }
sets-or = { $first } oder aber { $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = Wirf alle Karten ab.
sets-goal-tableau = Räume das Tableau ab. Karten, die anderswo übrig bleiben, zählen nicht.
sets-rule = Wirf freie Karten gemeinsam ab: { $sets }.
sets-values = Ein Ass zählt 1. Buben, Damen und Könige werden nie addiert.
sets-runs-wrap = Die Farben spielen keine Rolle, und das Ass steht sowohl nach dem König als auch vor der Zwei.
sets-stranded = { CAPITALISE($ranks) } bleiben immer liegen.
sets-dig =
    Die oberste Karte jedes Stapels ist frei. Die Karten eines Satzes werden nacheinander abgehoben. Du darfst also auch eine verwenden, die eine frühere Karte des Satzes freilegt.{ $hasRuns ->
        [true] { " " }Die ersten beiden müssen benachbarte Werte haben.
       *[false] { "" }
    }
sets-gist =
    { $hasMore ->
        [true] { $set } abwerfen, dazu andere Sätze
       *[false] { $set } abwerfen
    }
sets-trait = { $sets } abwerfen
dealing-jacks-parted = Bekommt ein Tableaustapel genau drei Buben, tauscht der mittlere den Platz mit der obersten Reservekarte, die kein Bube ist.
dealing-jacks-parted-trait = drei Buben in einem Stapel werden getrennt
founders-goal = Bringe alle Karten auf die Zielstapel, oder wirf sie ab.
founders-score = jede Karte, die ins Ziel kommt oder abgeworfen wird
founders-set-up = Es gibt vier Zielstapel, einen je Farbe. Sie sind anfangs leer.
founders-rule = Um einen Zielstapel zu beginnen, wähle { $set }, wenn beide frei sind. Sie kommen gemeinsam dorthin, { FORM($top, article: "der") } obenauf. Danach wird er absteigend in gleicher Farbe bis zur Zwei gebaut.
founders-gist = je Zielstapel erst { $set } finden
leftward-rule = Eine oberste Karte darf auf den am weitesten links liegenden Stapel, dessen oberste Karte ihren Wert hat, sofern er links von ihr liegt. Haben alle obersten Karten denselben Wert, darf keine so ziehen.
leftward-spaces = Ein leerer Stapel wird nur durch Geben gefüllt.
leftward-gist = reihum geben, bis vier Karten eines Werts zugleich oben liegen
refusal-no-sets = In diesem Spiel werden Karten nicht zu dritt oder viert abgeworfen.
refusal-not-a-set = Abwerfen darfst du { $sets }.
refusal-run-begins-apart = Die ersten beiden Karten müssen benachbarte Werte haben.
refusal-not-founded = Um einen Zielstapel zu beginnen, brauchst du { $set } zugleich.
refusal-not-next-down = Ein Zielstapel wird absteigend in gleicher Farbe gebaut.
refusal-not-leftmost = Eine Karte zieht nach links, auf den ersten Stapel, dessen oberste Karte ihren Wert hat.
refusal-tops-are-alike = Alle obersten Karten haben denselben Wert, daher darf keine nach links.
