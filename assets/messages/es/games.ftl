### This translation is model-made. It is neutral Spanish, and calls the player "tú".
###
### stock: mazo · waste: descarte · foundation: base · tableau: tablero · table: mesa
### pile: pila · cell: celda · reserve: reserva · space, gap: hueco · place: casilla
### deck: baraja · suit: palo · rank: valor · base rank: valor inicial · run: escalera
### build: apilar (tableau), construir (foundations) · send home: subir · discard: retirar
### draw: robar · turn up: destapar · pass: pasada · deal: reparto · redeal: nuevo reparto
### game: juego (its rules), partida (one play of it) · move: jugada · hint: pista
### solver: solucionador · house rules: reglas de la casa · challenge: reto · review: análisis

game-name =
    { $id ->
        [id-klondike] Klondike
        [id-klondike-draw-3] Klondike (3 cartas)
        [id-klondike-vegas] Klondike Vegas
        [id-klondike-turn-three] Tres Pasadas
        [id-klondike-thoughtful] Klondike Abierto
        [id-casino-klondike] Klondike de Casino
        [id-half-klondike] Medio Klondike
        [id-double-klondike] Klondike Doble
        [id-double-klondike-deep] Klondike Doble (profundo)
        [id-double-klondike-draw-3] Klondike Doble (3 cartas)
        [id-triple-klondike] Klondike Triple
        [id-triple-klondike-draw-3] Klondike Triple (3 cartas)
        [id-quadruple-klondike] Klondike Cuádruple
        [id-quadruple-klondike-draw-3] Klondike Cuádruple (3 cartas)
        [id-smokey] Smokey
        [id-trigon] Trígono
        [id-double-trigon] Trígono Doble
        [id-whitehorse] Whitehorse
        [id-easthaven] Easthaven
        [id-gargantua] Gargantúa
        [id-athena] Atenea
        [id-aunt-mary] Tía María
        [id-big-harp] Gran Arpa
        [id-gold-mine] Mina de Oro
        [id-double-gold-mine] Mina de Oro Doble
        [id-gold-rush] Fiebre del Oro
        [id-thieves-of-egypt] Ladrones de Egipto
        [id-ali-baba] Alí Babá
        [id-spider] Spider
        [id-spider-1-suit] Spider (1 palo)
        [id-spider-2-suits] Spider (2 palos)
        [id-spider-3-suits] Spider (3 palos)
        [id-spider-4-decks] Spider (4 barajas)
        [id-spider-three-decks] Spider de Tres Barajas
        [id-relaxed-spider] Spider Relajado
        [id-open-spider] Spider Abierto
        [id-russian-spider] Spider Ruso
        [id-freds-spider] Spider de Fred
        [id-freds-spider-3-decks] Spider de Fred (3 barajas)
        [id-big-spider] Gran Spider
        [id-big-spider-1-suit] Gran Spider (1 palo)
        [id-big-spider-2-suits] Gran Spider (2 palos)
        [id-spider-web] Telaraña
        [id-spiderette] Spiderette
        [id-black-widow] Viuda Negra
        [id-tarantula] Tarántula
        [id-will-o-the-wisp] Fuego Fatuo
        [id-scorpion] Escorpión
        [id-scorpion-ii] Escorpión II
        [id-double-scorpion] Escorpión Doble
        [id-triple-scorpion] Escorpión Triple
        [id-scorpion-head] Cabeza de Escorpión
        [id-scorpion-tail] Cola de Escorpión
        [id-wasp] Avispa
        [id-wasp-ii] Avispa II
        [id-simple-simon] Simón el Simple
        [id-freecell] Carta Blanca
        [id-freecell-1-cell] Carta Blanca (1 celda)
        [id-freecell-2-cells] Carta Blanca (2 celdas)
        [id-freecell-3-cells] Carta Blanca (3 celdas)
        [id-freecell-no-cells] Carta Blanca (sin celdas)
        [id-relaxed-freecell] Carta Blanca Relajada
        [id-challenge-freecell] Carta Blanca Desafío
        [id-super-challenge-freecell] Carta Blanca Superdesafío
        [id-double-freecell] Carta Blanca Doble
        [id-double-freecell-traditional] Carta Blanca Doble (tradicional)
        [id-triple-freecell] Carta Blanca Triple
        [id-bakers-game] Juego de Baker
        [id-king-only-bakers-game] Juego de Baker (solo reyes)
        [id-eight-off] Ocho Fuera
        [id-double-eight-off] Ocho Fuera Doble
        [id-seahaven-towers] Torres de Seahaven
        [id-double-seahaven-towers] Torres de Seahaven Dobles
        [id-relaxed-seahaven-towers] Torres de Seahaven Relajadas
        [id-penguin] Pingüino
        [id-stalactites] Estalactitas
        [id-pyramid] Pirámide
        [id-relaxed-pyramid] Pirámide Relajada
        [id-double-pyramid] Pirámide Doble
        [id-two-pyramids] Dos Pirámides
        [id-pharaohs] Faraones
        [id-triangle] Triángulo
        [id-monte-carlo] Montecarlo
        [id-monte-carlo-2-decks] Montecarlo (2 barajas)
        [id-nestor] Néstor
        [id-double-nestor] Néstor Doble
        [id-fourteen] Catorce
        [id-double-fourteen] Catorce Doble
        [id-thirteen] Trece
        [id-thirteens] Treces
        [id-elevens] Onces
        [id-tens] Dieces
        [id-simple-pairs] Parejas Simples
        [id-the-wish] El Deseo
        [id-baroness] Baronesa
        [id-neighbour] Vecino
        [id-weddings] Bodas
        [id-kings-audience] Audiencia Real
        [id-perpetual-motion] Movimiento Perpetuo
        [id-tripeaks] TriPeaks
        [id-tripeaks-open] TriPeaks Abierto
        [id-golf] Golf
        [id-relaxed-golf] Golf Relajado
        [id-double-golf] Golf Doble
        [id-black-hole] Agujero Negro
        [id-worm-hole] Agujero de Gusano
        [id-binary-star] Estrella Binaria
        [id-all-in-a-row] Todas en Fila
        [id-elevator] Ascensor
        [id-escalator] Escalera Mecánica
        [id-thieves] Ladrones
        [id-yukon] Yukón
        [id-double-yukon] Yukón Doble
        [id-triple-yukon] Yukón Triple
        [id-quadruple-yukon] Yukón Cuádruple
        [id-russian-solitaire] Solitario Ruso
        [id-double-russian-solitaire] Solitario Ruso Doble
        [id-triple-russian-solitaire] Solitario Ruso Triple
        [id-australian-patience] Solitario Australiano
        [id-chinese-solitaire] Solitario Chino
        [id-dutch-solitaire] Solitario Neerlandés
        [id-german-patience] Solitario Alemán
        [id-portuguese-solitaire] Solitario Portugués
        [id-scotch-patience] Solitario Escocés
        [id-spanish-patience] Solitario Español
        [id-spanish-patience-ii] Solitario Español II
        [id-forty-thieves] Cuarenta Ladrones
        [id-sixty-thieves] Sesenta Ladrones
        [id-eighty-thieves] Ochenta Ladrones
        [id-forty-and-eight] Cuarenta y Ocho
        [id-josephine] Josefina
        [id-streets] Calles
        [id-emperor] Emperador
        [id-diplomat] Diplomático
        [id-congress] Congreso
        [id-red-and-black] Rojo y Negro
        [id-zebra] Cebra
        [id-napoleons-square] Cuadro de Napoleón
        [id-napoleons-tomb] Tumba de Napoleón
        [id-napoleons-exile] Exilio de Napoleón
        [id-st-helena] Santa Elena
        [id-canfield] Canfield
        [id-double-canfield] Canfield Doble
        [id-triple-canfield] Canfield Triple
        [id-quadruple-canfield] Canfield Cuádruple
        [id-superior-canfield] Canfield Superior
        [id-demon] Demonio
        [id-rainbow] Arcoíris
        [id-chameleon] Camaleón
        [id-duchess] Duquesa
        [id-eagle-wing] Ala de Águila
        [id-montana] Montana
        [id-double-montana] Montana Doble
        [id-blue-moon] Luna Azul
        [id-double-blue-moon] Luna Azul Doble
        [id-red-moon] Luna Roja
        [id-maze] Dédalo
        [id-labyrinth] Laberinto
        [id-aces-up] Ases Arriba
        [id-aces-and-kings] Ases y Reyes
        [id-clock] Reloj
        [id-grandfathers-clock] Reloj del Abuelo
        [id-accordion] Acordeón
        [id-calculation] Cálculo
        [id-osmosis] Ósmosis
        [id-peek] Vistazo
        [id-four-seasons] Cuatro Estaciones
        [id-carpet] Alfombra
        [id-sultan] Sultán
        [id-windmill] Molino de Viento
        [id-odd-and-even] Pares e Impares
        [id-mount-olympus] Monte Olimpo
        [id-captive-queens] Reinas Cautivas
        [id-tournament] Torneo
        [id-salic-law] Ley Sálica
        [id-royal-marriage] Boda Real
        [id-poker-squares] Cuadro de Póquer
        [id-cribbage-squares] Cuadro de Cribbage
        [id-doublets] Dobletes
        [id-braid] Trenza
        [id-wall] Muralla
        [id-diamond-mine] Mina de Diamantes
        [id-bakers-dozen] Docena del Panadero
        [id-bakers-dozen-2-decks] Docena del Panadero (2 barajas)
        [id-castles-in-spain] Castillos en España
        [id-perseverance] Perseverancia
        [id-cruel] Cruel
        [id-relaxed-cruel] Cruel Relajado
        [id-beleaguered-castle] Castillo Sitiado
        [id-streets-and-alleys] Calles y Callejones
        [id-citadel] Ciudadela
        [id-fortress] Fortaleza
        [id-chessboard] Tablero de Ajedrez
        [id-la-belle-lucie] La Bella Lucía
        [id-fan] Abanico
        [id-crescent] Media Luna
        [id-gypsy] Gitano
        [id-gypsy-3-decks] Gitano (3 barajas)
        [id-giant] Gigante
        [id-blockade] Bloqueo
        [id-flower-garden] Jardín de Flores
        [id-king-albert] Rey Alberto
        [id-frog] Rana
        [id-strategy] Estrategia
        [id-terrace] Terraza
        [id-queen-of-italy] Reina de Italia
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] Solitario clásico
        [id-klondike-draw-3] Solitario de tres cartas
        [id-spider] Araña
        [id-spider-1-suit] Araña (1 palo)
        [id-spider-2-suits] Araña (2 palos)
        [id-spiderette] Arañita
        [id-freecell] Celda Libre
        [id-tripeaks] Tres Picos
        [id-montana] Huecos
        [id-easthaven] Puerto Este
        [id-bakers-dozen] Docena del Fraile
        [id-forty-thieves] Napoleón en Santa Elena
       *[other] { "" }
    }
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    }
game-family-and-decks = { $family } · { game-decks }

family-klondike = Klondike
family-spider = Spider
family-freecell = Carta Blanca
family-pairing = Parejas
family-golf = Golf
family-yukon = Yukón
family-forty-thieves = Cuarenta Ladrones
family-canfield = Canfield
family-gypsy = Gitano
family-bakers-dozen = Docena del Panadero
family-beleaguered-castle = Castillo Sitiado
family-fan = Abanico
family-montana = Montana
family-numerica = Numérica
family-raglan = Raglan
family-terrace = Terraza
family-other = Otros

house-rule-draw = robo de { $draw }
house-rule-passes =
    { $passes ->
        [unlimited] pasadas ilimitadas
        [one] { $passes } pasada
       *[other] { $passes } pasadas
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = { $game } no tiene descarte, así que no admite reglas de la casa.
house-rule-no-draw = En { $game } siempre se roba una sola carta.
