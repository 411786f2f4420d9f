storage-not-saving =
    Seu progresso não está sendo salvo porque { $cause ->
        [full] o disco está cheio.
        [read-only] o disco é somente leitura.
        [unread] o Baize não consegue ler o que está em { $folder } e não vai gravar por cima.
       *[refused] o Baize não consegue gravar em { $folder }.
    } Você pode continuar jogando, e ele voltará a ser salvo assim que possível.
storage-saving-again = Seu progresso voltou a ser salvo.
storage-not-reading = O Baize não consegue ler tudo o que está em { $folder }, por isso algumas partidas e registros podem faltar por enquanto. Ele continuará tentando.
storage-reading-again = Seus arquivos podem ser lidos de novo.
storage-arrived = O Baize conseguiu ler o que estava em { $folder } e acrescentou o que você jogou nesse meio-tempo.
storage-rewritten = Seus arquivos sumiram de { $folder }. O Baize gravou de novo tudo o que tinha na memória. Os replays de partidas antigas podem faltar.
storage-damaged =
    O arquivo com { $title } { $fault ->
        [missing] não foi encontrado.
        [newer] foi gravado por uma versão mais nova do Baize.
       *[damaged] estava danificado.
    } { $hasGoodCopy ->
        [true] A última cópia íntegra está em uso.
       *[false] Não havia cópia íntegra para restaurar.
    }{ $isKeptAside ->
        [true] { " " }O Baize guarda esses arquivos em { $folder }.
       *[false] { "" }
    }
storage-bad-settings =
    Não foi possível ler { COUNT($names) ->
        [1] a configuração
       *[other] as configurações
    } { LIST($names) }, por isso vale o padrão.

file-own-picture = a sua imagem
file-settings = as suas configurações
file-library = os seus jogos favoritos e recentes
file-results = um mês dos seus resultados
file-replays = as jogadas de algumas partidas anteriores
file-reviews = as análises de algumas partidas anteriores
file-game = a sua partida de { $game }
file-daily-game = o seu desafio diário
file-brought-game = a partida que você importou
file-daily = os seus desafios diários
file-assisted = as partidas em que o solucionador ajudou
file-deals = as partidas de { $game } com solução
file-window = o tamanho e a posição da janela
