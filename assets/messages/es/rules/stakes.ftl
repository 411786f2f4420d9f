stakes-rule = Se puntúa con dinero ficticio. Cada reparto cuesta { $stake }, y cada carta que sube a una base paga { $perCard }, así que hay ganancia a partir de { count-cards }.

stakes-detail = con apuesta
stakes-trait = se puntúa con dinero ficticio
stakes-none-trait = se juega por puntos
