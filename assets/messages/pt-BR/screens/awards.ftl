awards-title = Conquistas
awards-earned = { $done } de { $goal } obtidas
awards-hidden = A coleção está oculta
awards-hidden-help = Suas vitórias contam para ela mesmo assim.
awards-show = Mostrar a coleção
awards-terms = As conquistas premiam vitórias só suas: não contam as que tiveram ajuda que vê todas as cartas, nem as com mais de { SPELL($hints, gender: "feminine") } dicas. Uma vitória com regras da casa só conta para o grupo Vitórias e para Toque de Pluma.
awards-group =
    { $group ->
       *[wins] Vitórias
        [variety] Variedade
        [classics] Os clássicos
        [skill] Habilidade e sorte
        [daily] Desafios diários
    }
awards-new =
    { COUNT($names) ->
        [1] Nova conquista
       *[other] Novas conquistas
    }: <b>{ $names }</b>
award-earned-on = Obtida em { $date }
award-not-yet = Ainda não
award-progress = { $done } de { $goal }
award-name =
    { $award ->
       *[first-win] Primeira Vitória
        [full-deck] Baralho Completo
        [house-of-cards] Castelo de Cartas
        [hat-trick] Três na Cartola
        [hot-streak] Pé-Quente
        [second-wind] Novo Fôlego
        [handful] Mão Cheia
        [explorer] Explorador
        [globetrotter] Volta ao Mundo
        [day-tripper] Bate e Volta
        [full-house] Casa Cheia
        [family-tree] Árvore Genealógica
        [prospector] Garimpeiro
        [locksmith] Chaveiro
        [mountaineer] Alpinista
        [pharaoh] Faraó
        [eight-legs] Oito Patas
        [open-sesame] Abre-te, Sésamo
        [light-touch] Toque de Pluma
        [flawless] Impecável
        [lightning] Relâmpago
        [short-cut] Atalho
        [deep-water] Águas Profundas
        [long-odds] Deu Zebra
        [daybreak] Alvorada
        [seven-days] Sete Dias
        [moonlighter] Lua Cheia
        [triple-crown] Tríplice Coroa
        [regular] De Carteirinha
        [golden-month] Mês de Ouro
    }
award-task =
    { $award ->
       *[first-win] Vença uma partida.
        [full-deck] Vença { $goal } vezes.
        [house-of-cards] Vença { $goal } vezes.
        [hat-trick] Vença { $goal } vezes seguidas.
        [hot-streak] Vença { $goal } vezes seguidas.
        [second-wind] Vença uma partida da qual tinha desistido.
        [handful] Vença { $goal } jogos diferentes.
        [explorer] Vença { $goal } jogos diferentes.
        [globetrotter] Vença { $goal } jogos diferentes.
        [day-tripper] Complete um roteiro da galeria.
        [full-house] Vença { $goal } jogos de uma família.
        [family-tree] Vença um jogo em { $goal } famílias.
        [prospector] Vença { $goal } partidas de Klondike (3 cartas).
        [locksmith] Vença { $goal } partidas de FreeCell.
        [mountaineer] Vença { $goal } partidas de TriPeaks.
        [pharaoh] Vença { $goal } partidas de Pirâmide.
        [eight-legs] Vença o Spider com os quatro naipes.
        [open-sesame] Vença o Quarenta Ladrões.
        [light-touch] Vença sem dicas e sem desfazer.
        [flawless] Vença { $goal } jogos diferentes sem dicas e sem desfazer.
        [lightning] Vença o Klondike em menos de 3 minutos.
        [short-cut] Vença o FreeCell em até 90 jogadas.
        [deep-water] Vença um jogo de 3 ou mais baralhos.
        [long-odds] Vença um jogo em que menos de um quarto das partidas tem solução.
        [daybreak] Vença um desafio diário.
        [seven-days] Mantenha uma série de { $goal } dias.
        [moonlighter] Mantenha uma série de { $goal } dias.
        [triple-crown] Vença os { $goal } desafios de um dia.
        [regular] Vença { $goal } desafios diários.
        [golden-month] Ganhe a medalha de ouro de um mês.
    }
