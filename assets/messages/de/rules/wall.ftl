goal-throne = Durchbrich die Mauer und die Posten dahinter, und erobere den Thron.
goal-throne-trait = gewonnen, wenn der Thron erobert ist
score-throne = jedes eroberte Ziel
stock-to-attackers-trait = der Talon gibt je drei Handkarten
shape-wall = { article-a-feminine } Mauer vor sieben Posten und einem Thron
wall-set-up = Ganz oben steht der Thron aus beiden Pik-Königen. Darunter liegen drei hohe Posten aus je zwei offenen Karten und vier niedrige aus je drei verdeckten. Davor steht die Mauer: sechs Reihen einzelner Karten, abwechselnd acht und sieben, versetzt wie Ziegel.
wall-stock-set-up = Die übrigen 39 Karten bilden den verdeckten Talon. Die ersten drei bekommst du sofort auf die Hand.
wall-attacks = Greife ein ungeschütztes Ziel mit einer, zwei oder drei Handkarten an: Wähle erst sie und dann das Ziel. Übersteigt ihre Summe seine Stärke, werden sie samt dem Ziel abgeworfen. Ein Ass zählt 1, ein Bube 11, eine Dame 12 und ein König 13. Jedes ungeschützte Ziel zeigt seine Stärke. Wählst du nur das Ziel, greifst du mit so wenig wie nötig an.
wall-bricks = Eine Mauerkarte ist ungeschützt, wenn sie in der untersten Reihe liegt oder ein angrenzender Platz in ihrer Reihe oder der darunter leer ist. Ihre Stärke ist ihr Wert plus die Werte der Mauerkarten, die sie in der Reihe darüber noch berühren. Bei einer Randkarte der dritten oder fünften Reihe kommt die Randkarte zwei Reihen darüber hinzu.
wall-posts = Ein niedriger Posten ist ungeschützt, sobald eine der beiden Mauerkarten direkt darunter oder ein niedriger Posten daneben gefallen ist. Ein hoher Posten ist es, sobald einer der beiden niedrigen direkt darunter oder ein hoher daneben gefallen ist. Der Thron ist es, sobald alle drei hohen Posten gefallen sind. Die Stärke eines Postens oder des Throns ist die Summe seiner Karten.
wall-hidden-posts = Einen verdeckten Posten darfst du mit beliebigen Karten angreifen. Wählst du nur ihn, setzt du die ganze Hand ein. Scheitert der Angriff, sind die Karten trotzdem verbraucht, und der Posten wird aufgedeckt.
wall-stock = Ein Klick auf den Talon wirft den Rest deiner Hand ab und gibt drei neue Karten. Das geschieht auch, sobald die Hand verbraucht ist. Du spielst den Talon nur einmal durch.
wall-score = Du erhältst die Stärke jedes eroberten Ziels als Punkte.
wall-gist = mit je drei Handkarten durch eine Mauer zum Thron vordringen
tally-strength =
    { $strength ->
        [hidden] ?
       *[other] { $strength }
    }
tally-strength-spoken =
    { $strength ->
        [hidden] ungeschützt, Stärke unbekannt
       *[other] ungeschützt, Stärke { $strength }
    }
refusal-not-an-attack = Greife ein Ziel mit Karten aus deiner Hand an.
refusal-target-is-shielded = Dieses Ziel ist noch geschützt.
refusal-too-weak = Der Angriff muss zusammen mehr als { $strength } ergeben.
