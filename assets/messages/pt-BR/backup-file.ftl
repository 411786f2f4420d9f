backup-refused = { $cause } Nada foi alterado.
backup-is-empty = Este arquivo está vazio.
backup-not-ours = Este arquivo não é um backup do Baize.
backup-too-large = Este arquivo tem mais de { $megabytes } MB, o tamanho máximo de um backup.
backup-newer-format = Este backup é de uma versão mais nova do Baize: o formato dele é a versão { $version }. Atualize o Baize para importá-lo.
backup-newer-game = Este backup é de uma versão mais nova do Baize: ele tem partidas de “{ $game }”. Atualize o Baize para importá-lo.
backup-newer-content = Este backup é de uma versão mais nova do Baize: ele contém algo que esta não consegue ler. Atualize o Baize para importá-lo.
backup-damaged = Este backup está danificado. { $cause }

backup-cut-short = Ele está incompleto ou tem algo a mais no final.
backup-not-json = Ele não é um JSON válido.
backup-not-json-at = Ele tem um erro de JSON na linha { $line }.
backup-without-version = Ele não informa a versão.
backup-without-content = O conteúdo está ausente.
backup-bad-checksum = O conteúdo não corresponde mais à soma de verificação.
backup-unreadable-part =
    { $part ->
        [settings] As configurações estão ausentes ou ilegíveis.
        [pictures] As imagens estão ilegíveis.
        [favourites] Os favoritos estão ausentes ou ilegíveis.
        [recent] A lista de jogos recentes está ausente ou ilegível.
        [ownGames] Os jogos criados por você estão ilegíveis.
        [lessons] A lista de lições feitas está ilegível.
        [daily] O calendário de desafios está ausente ou ilegível.
        [assistedDeals] A lista de partidas em que o solucionador ajudou está ilegível.
        [gamesInProgress] As partidas em andamento estão ausentes ou ilegíveis.
        [setAside] As partidas guardadas estão ilegíveis.
        [reviews] As análises estão ilegíveis.
       *[results] O histórico está ausente ou ilegível.
    }
backup-unreadable-result = Não foi possível ler o resultado { $number }.
backup-unplayable-result = Resultado { $number }: { $cause }
backup-unplayable-game = A partida inacabada de { $game } não segue as regras.
