goal-throne = Atravesse a muralha e os postos atrás dela e tome o trono.
goal-throne-trait = vence-se tomando o trono
score-throne = cada alvo tomado
stock-to-attackers-trait = o monte dá mãos de três cartas
shape-wall = uma muralha diante de sete postos e um trono
wall-set-up = No alto fica o trono, formado pelos dois reis de espadas. Abaixo dele há três postos altos, de duas cartas abertas, e quatro postos baixos, de três cartas fechadas. À frente fica a muralha: seis fileiras de cartas avulsas, ora de oito, ora de sete, assentadas como tijolos.
wall-stock-set-up = As outras 39 cartas formam o monte, todas fechadas. As três primeiras vão logo para a sua mão.
wall-attacks = Ataque um alvo exposto com uma, duas ou três cartas da mão: escolha as cartas e depois o alvo. Se a soma delas superar a força dele, as cartas e o alvo são retirados. O ás vale 1; o valete, 11; a dama, 12; e o rei, 13. Cada alvo exposto mostra sua força, e escolher só o alvo ataca com o mínimo necessário.
wall-bricks = Uma carta da muralha está exposta se estiver na fileira de baixo, ou se houver um lugar vazio encostado nela, na fileira logo abaixo ou na sua. A força dela é o próprio valor mais o das cartas da muralha que ainda a tocam na fileira de cima. A carta da ponta da terceira ou da quinta fileira também soma a da ponta duas fileiras acima.
wall-posts = Um posto baixo fica exposto quando sai uma das duas cartas da muralha logo abaixo dele, ou um posto baixo ao lado. Um posto alto fica exposto quando sai um dos dois postos baixos logo abaixo dele, ou um posto alto ao lado. O trono fica exposto quando saem os três postos altos. A força de um posto ou do trono é a soma das suas cartas.
wall-hidden-posts = Você pode atacar um posto fechado com quaisquer cartas, e escolher só o posto usa a mão inteira. Se o ataque falhar, elas são gastas mesmo assim, e as cartas do posto são abertas.
wall-stock = Usar o monte joga fora o que resta da mão e dá mais três cartas. Isso também acontece assim que a mão se esgota. Você só passa pelo monte uma vez.
wall-score = Você ganha em pontos a força de cada alvo tomado.
wall-gist = ataque uma muralha com mãos de três cartas até chegar ao trono
tally-strength =
    { $strength ->
        [hidden] ?
       *[other] { $strength }
    }
tally-strength-spoken =
    exposto, força { $strength ->
        [hidden] desconhecida
       *[other] { $strength }
    }

refusal-not-an-attack = Ataque um alvo com as cartas da sua mão.
refusal-target-is-shielded = Esse alvo ainda não está exposto.
refusal-too-weak = O ataque deve somar mais de { $strength }.
