settings-title = Configurações

settings-play = Jogo
settings-clicks = Mover cartas com
settings-clicks-play = Um clique
settings-clicks-select = Carta e destino
settings-clicks-double = Clique duplo
settings-clicks-help =
    { $mode ->
       *[play] Um clique leva a carta ao melhor lugar.
        [select] Um clique seleciona a carta, e o seguinte a solta. Um clique duplo a joga.
        [double] Só um clique duplo leva a carta ao melhor lugar.
    } O botão direito a leva à fundação.
settings-auto-move = Jogada automática
settings-auto-move-off = Nunca
settings-auto-move-safe = Se for seguro
settings-auto-move-always = Sempre
settings-auto-move-help =
    { $mode ->
        [off] Nenhuma carta vai para a fundação até você jogá-la.
       *[safe] A carta vai sozinha para a fundação quando nenhuma outra pode precisar dela.
        [always] A carta vai para a fundação assim que pode, mesmo que faça falta.
    }
settings-timed-score = Pontuação por tempo
settings-timed-score-help = Nos jogos de Klondike, o tempo custa pontos, e vencer rápido dá bônus.
settings-left-handed = Mesa para canhotos
settings-left-handed-help = Põe o monte do outro lado.
settings-layout-picture = A disposição escolhida

settings-solver = Partidas e ajuda
settings-deals = Novas partidas
settings-deals-random = Aleatória
settings-deals-winnable = Com solução
settings-deals-help = Exceto Aleatória, todas as opções só dão partidas que o solucionador já venceu. { $measure }

settings-motion = Animação e som
settings-speed = Velocidade da animação
settings-speed-relaxed = Calma
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-instant = Imediata
settings-speed-less-motion = Seu sistema pede menos movimento, por isso as cartas se movem de imediato.
settings-celebration = Comemorar a vitória
settings-celebration-help = Qualquer clique ou tecla a interrompe.
settings-celebration-still = Omitida enquanto as cartas se movem de imediato.
settings-celebration-varied = Uma diferente a cada vez
settings-celebration-trail = Cartas quicando
settings-celebration-fireworks = Fogos de artifício
settings-celebration-rosette = Rosácea
settings-celebration-ribbon = Fita
settings-celebration-house = Castelo de cartas
settings-celebration-none = Sem comemoração
settings-sound = Som
settings-sound-help = Sons discretos de cartas no feltro.
settings-volume = Volume
settings-try = Testar
settings-try-win = Testar vitória

settings-display = Exibição
settings-language = Idioma (Language)
settings-language-system = O mesmo do sistema
language-model-made = Esta tradução foi feita por um modelo de IA e pode conter erros.
language-unloaded = Não foi possível carregar esse idioma. Reinicie o Baize para vê-lo.
settings-size = Tamanho
settings-size-help = De textos, botões e painéis. As cartas sempre ocupam a mesa toda.
settings-size-auto = Automático
settings-size-now = Tamanho: { $size }
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-clock = Mostrar o relógio
settings-clock-help = Mesmo oculto, ele marca o tempo.
settings-score = Mostrar a pontuação
settings-score-help = Os pontos ganhos, ou o dinheiro e o saldo.
settings-collection = Mostrar a coleção
settings-collection-help = As conquistas e as marcas, roteiros e sugestões da galeria.
settings-statistics = Mostrar estatísticas
settings-statistics-help = Mesmo ocultas, seus resultados são registrados.
