### Brazilian Portuguese. This translation is model-made.
### Glossary: stock monte; waste descarte; foundation fundação; tableau tabuleiro; table mesa;
### cell célula; reserve reserva; space espaço; gap lacuna; run sequência; rank valor; suit naipe;
### build empilhar (tableau), construir (foundation); go home subir; discard retirar; draw comprar;
### pass passada; deal distribuir; a deal partida; a game jogo; redeal redistribuição; move jogada;
### face up aberta; face down fechada; hint dica; solver solucionador; winnable com solução;
### review análise; streak série; bankroll saldo; house rules regras da casa.

game-name =
    { $id ->
        [id-klondike] Klondike
        [id-klondike-draw-3] Klondike (3 cartas)
        [id-klondike-vegas] Klondike Vegas
        [id-klondike-turn-three] Vira Três
        [id-klondike-thoughtful] Klondike Aberto
        [id-double-klondike] Klondike Duplo
        [id-double-klondike-draw-3] Klondike Duplo (3 cartas)
        [id-double-klondike-deep] Klondike Duplo (profundo)
        [id-triple-klondike] Klondike Triplo
        [id-triple-klondike-draw-3] Klondike Triplo (3 cartas)
        [id-quadruple-klondike] Klondike Quádruplo
        [id-quadruple-klondike-draw-3] Klondike Quádruplo (3 cartas)
        [id-smokey] Smokey
        [id-trigon] Trígono
        [id-whitehorse] Whitehorse
        [id-spider] Spider
        [id-spider-1-suit] Spider (1 naipe)
        [id-spider-2-suits] Spider (2 naipes)
        [id-spider-3-suits] Spider (3 naipes)
        [id-relaxed-spider] Spider Leve
        [id-big-spider] Spider Grande
        [id-big-spider-1-suit] Spider Grande (1 naipe)
        [id-big-spider-2-suits] Spider Grande (2 naipes)
        [id-spiderette] Spiderette
        [id-scorpion] Escorpião
        [id-double-scorpion] Escorpião Duplo
        [id-triple-scorpion] Escorpião Triplo
        [id-wasp] Vespa
        [id-black-widow] Viúva-Negra
        [id-will-o-the-wisp] Fogo-Fátuo
        [id-simple-simon] Simão Simplório
        [id-freecell] FreeCell
        [id-freecell-3-cells] FreeCell (3 células)
        [id-freecell-2-cells] FreeCell (2 células)
        [id-freecell-1-cell] FreeCell (1 célula)
        [id-freecell-no-cells] FreeCell (sem células)
        [id-relaxed-freecell] FreeCell Leve
        [id-double-freecell] FreeCell Duplo
        [id-triple-freecell] FreeCell Triplo
        [id-bakers-game] Jogo de Baker
        [id-eight-off] Oito Fora
        [id-seahaven-towers] Torres de Seahaven
        [id-penguin] Pinguim
        [id-pyramid] Pirâmide
        [id-relaxed-pyramid] Pirâmide Leve
        [id-double-pyramid] Pirâmide Dupla
        [id-giza] Gizé
        [id-monte-carlo] Monte Carlo
        [id-fourteen] Catorze
        [id-thirteen] Treze
        [id-perpetual-motion] Moto-Perpétuo
        [id-tripeaks] TriPeaks
        [id-golf] Golfe
        [id-relaxed-golf] Golfe Leve
        [id-double-golf] Golfe Duplo
        [id-black-hole] Buraco Negro
        [id-elevator] Elevador
        [id-escalator] Escada Rolante
        [id-thieves] Ladrões
        [id-yukon] Yukon
        [id-double-yukon] Yukon Duplo
        [id-alaska] Alasca
        [id-russian-solitaire] Paciência Russa
        [id-australian-patience] Paciência Australiana
        [id-spanish-patience] Paciência Espanhola
        [id-portuguese-solitaire] Paciência Portuguesa
        [id-german-patience] Paciência Alemã
        [id-forty-thieves] Quarenta Ladrões
        [id-sixty-thieves] Sessenta Ladrões
        [id-eighty-thieves] Oitenta Ladrões
        [id-forty-and-eight] Quarenta e Oito
        [id-diplomat] Diplomata
        [id-congress] Congresso
        [id-canfield] Canfield
        [id-double-canfield] Canfield Duplo
        [id-montana] Montana
        [id-blue-moon] Lua Azul
        [id-red-moon] Lua Vermelha
        [id-maze] Labirinto
        [id-osmosis] Osmose
        [id-aces-up] Ases para Cima
        [id-clock] Relógio
        [id-grandfathers-clock] Relógio do Vovô
        [id-accordion] Acordeão
        [id-calculation] Cálculo
        [id-four-seasons] Quatro Estações
        [id-windmill] Moinho
        [id-sultan] Sultão
        [id-carpet] Tapete
        [id-salic-law] Lei Sálica
        [id-royal-marriage] Casamento Real
        [id-napoleons-tomb] Túmulo de Napoleão
        [id-poker-squares] Quadrado de Pôquer
        [id-cribbage-squares] Quadrado de Cribbage
        [id-diamond-mine] Mina de Diamantes
        [id-wall] Muralha
        [id-bakers-dozen] Dúzia do Padeiro
        [id-castles-in-spain] Castelos na Espanha
        [id-cruel] Cruel
        [id-beleaguered-castle] Castelo Sitiado
        [id-streets-and-alleys] Ruas e Becos
        [id-citadel] Cidadela
        [id-fortress] Fortaleza
        [id-exiled-kings] Reis Exilados
        [id-la-belle-lucie] La Belle Lucie
        [id-fan] Leque
        [id-crescent] Crescente
        [id-easthaven] Easthaven
        [id-gypsy] Cigana
        [id-flower-garden] Jardim Florido
        [id-king-albert] Rei Alberto
        [id-terrace] Terraço
       *[other] { $name }
    }
game-other-names =
    { $id ->
        [id-klondike] Paciência; Paciência Clássica; Solitário
        [id-klondike-draw-3] Paciência de 3 cartas
        [id-spider] Paciência Spider; Aranha
        [id-spider-1-suit] Aranha (1 naipe)
        [id-spider-2-suits] Aranha (2 naipes)
        [id-freecell] Célula Livre
        [id-tripeaks] Três Picos; Picos Triplos
        [id-bakers-game] Jogo do Padeiro
        [id-accordion] Sanfona; Acordeon
        [id-montana] Lacunas
        [id-la-belle-lucie] A Bela Lúcia
        [id-crescent] Meia-Lua
       *[other] { "" }
    }
game-with-house-rules = { $game } ({ $houseRules })
game-decks =
    { $decks } { $decks ->
        [1] baralho
       *[other] baralhos
    }
game-family-and-decks = { $family } · { game-decks }

family-klondike = Klondike
family-spider = Spider
family-freecell = FreeCell
family-pairing = Pares
family-golf = Golfe
family-yukon = Yukon
family-forty-thieves = Quarenta Ladrões
family-canfield = Canfield
family-gypsy = Cigana
family-bakers-dozen = Dúzia do Padeiro
family-beleaguered-castle = Castelo Sitiado
family-fan = Leque
family-montana = Montana
family-numerica = Numerica
family-raglan = Raglan
family-terrace = Terraço
family-other = Outros

house-rule-draw = compra { $draw }
house-rule-passes =
    { $passes ->
        [unlimited] passadas ilimitadas
        [1] { $passes } passada
       *[other] { $passes } passadas
    }
house-rule-draw-and-passes = { house-rule-draw }, { house-rule-passes }
house-rule-no-waste = { $game } não tem descarte, por isso não tem regras da casa.
house-rule-no-draw = Em { $game }, compra-se sempre uma carta.
