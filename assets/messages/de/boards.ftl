board-too-large = Das ist zu groß für ein Kartenbild: Die Grenze liegt bei { $kilobytes } kB.
board-no-cards = Darin stehen keine Karten. Schreibe jede als Wert und Farbe mit den englischen Kürzeln, etwa AS, TD oder 10♥.
board-not-a-card = „{ $text }“ in Zeile { $line } ist keine Karte.
board-unknown-card = In Zeile { $line } steht „??“ statt einer Karte. Jede Karte muss genannt sein, auch die verdeckten.
board-label-twice = Zeile { $line } ist schon die zweite Zeile mit „{ $label }“. Lade immer nur ein Kartenbild.
board-several = Darin steht mehr als ein Kartenbild. Lade immer nur eines.
board-not-json = Das sieht nach JSON aus, aber Zeile { $line } ist fehlerhaft oder abgeschnitten.
board-names-no-game = Das Kartenbild nennt sein Spiel nicht. Gib eines mit --game an.
board-line-names-no-game = Das ist weder ein Kartenbild noch eine Stellungszeile: „game“ fehlt.
board-one-line = Alle Karten stehen in einer Zeile, aber dieses Spiel braucht eine Zeile je Spalte.
board-too-many-columns = Zeile { $line } ist eine Spalte zu viel: Das Spiel hat { $due }.
board-no-place =
    { $part ->
        [cell] Das Spiel hat keine Zelle für { $card } in Zeile { $line }.
        [stock] Das Spiel hat keinen Talon für { $card } in Zeile { $line }.
        [waste] Das Spiel hat keine Ablage für { $card } in Zeile { $line }.
       *[reserve] Das Spiel hat keine Reserve für { $card } in Zeile { $line }.
    }
board-not-home = { $card } in Zeile { $line } passt auf keinen Zielstapel.
board-too-many-cards = Das sind zu viele Karten für ein Kartenbild: { $count }, und das Spiel hat { $due }.
board-card-too-often =
    { $count ->
        [2] { $card } kommt zweimal vor, in { board-lines }.
       *[other] { $card } kommt { $count }-mal vor, in { board-lines }.
    }
board-card-not-in-game = { $card } in { board-lines } gehört nicht zu den Karten dieses Spiels.
json-key-twice = „{ $key }“ kommt zweimal vor, in { board-lines }. Lass nur die Angabe stehen, die gelten soll.
board-lines =
    { COUNT($lines) ->
        [1] Zeile { LIST($lines) }
       *[other] den Zeilen { LIST($lines) }
    }
board-missing =
    { COUNT($cards) ->
        [1] { LIST($cards) } fehlt.
       *[other] { LIST($cards) } fehlen.
    }
board-many-missing = { LIST($cards) } fehlen, dazu { $more } weitere.
board-line-short = Zeile { $line } hat zu wenige Karten.
board-faults = { $first } { $second }
board-read-as = Das sieht nach { $game } aus, lässt sich aber nicht auslegen. { $cause }
board-already-won = Diese Stellung ist schon gewonnen.
board-none-brought = Es gibt keine geladene Partie, zu der du zurückkehren könntest.
