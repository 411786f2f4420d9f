stakes-rule = O jogo vale dinheiro fictício. Cada partida custa { $stake }, e cada carta em uma fundação rende { $perCard }, então são necessárias { count-cards } para ter lucro.
stakes-detail = com aposta
stakes-trait = vale dinheiro fictício
stakes-none-trait = vale pontos
