new-menu = Variante e dificuldade
new-menu-variant = Variante
new-menu-difficulty = Dificuldade
new-menu-next-deal =
    O botão Nova dará uma partida { $wish ->
       *[random] aleatória.
        [winnable] com solução.
        [easy] fácil.
        [medium] média.
        [hard] difícil.
    }
new-menu-looking = Procurando uma partida assim…
new-menu-still-looking = Ainda não foi encontrada uma partida assim. A busca continua: tente o botão Nova daqui a pouco.

sibling-draw =
    { $count } { $count ->
        [1] carta
       *[other] cartas
    }
sibling-suits =
    { $count } { $count ->
        [1] naipe
       *[other] naipes
    }
sibling-cells = { $count } células
sibling-vegas = Vegas
sibling-classic = Clássico
sibling-relaxed = Leve
siblings-draw = Compra
siblings-suits = Naipes
siblings-cells = Células
