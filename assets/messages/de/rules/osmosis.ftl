osmosis-first = Jeder Zielstapel sammelt eine Farbe. Der erste nimmt die Karten seiner Farbe in beliebiger Reihenfolge auf.
osmosis-others = Die anderen werden nacheinander begonnen, jeder mit einer Karte des Grundwerts. Auf sie darf eine Karte nur, wenn ihr Wert schon im Zielstapel davor liegt.
osmosis-gist = jede Farbe im Gefolge der vorigen sammeln
osmosis-kind = jeweils im Gefolge des vorigen
refusal-osmosis-order = Die Zielstapel müssen der Reihe nach begonnen werden.
refusal-osmosis-rank = Dieser Wert muss erst im Zielstapel davor liegen.
