stakes-rule = Gespielt wird um Spielgeld. Jede Partie kostet { $stake }, und jede Karte auf einem Zielstapel bringt { $perCard } zurück. Ab { count-cards-dative } machst du also Gewinn.
stakes-detail = mit Einsatz
stakes-trait = um Spielgeld
stakes-none-trait = um Punkte
