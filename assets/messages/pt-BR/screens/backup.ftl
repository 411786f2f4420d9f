backup-screen-title = Backup

backup-screen-export = Exportar tudo
backup-screen-export-help = Um único arquivo com seu histórico, calendário de desafios, partidas em andamento, favoritos e configurações.
backup-screen-export-button = Exportar…
backup-screen-exporting = Reunindo suas partidas…
backup-screen-exported =
    { $fileName } contém { $results } { $results ->
        [1] partida anterior
       *[other] partidas anteriores
    }, além do calendário, das partidas em andamento e das configurações.
backup-screen-exported-in-part =
    { backup-screen-exported } Para que o tamanho permita importá-lo, { $movesLeftOut ->
        [1] a partida mais antiga ficou
       *[other] as { $movesLeftOut } partidas mais antigas ficaram
    } sem as jogadas.

backup-screen-import = Importar um backup
backup-screen-import-help = Soma ao que já está aqui. Nenhuma partida é removida nem contada duas vezes.
backup-screen-import-button = Importar…
backup-screen-with-settings = Importar também as configurações
backup-screen-importing = Importando { $fileName }…
backup-screen-not-a-backup = Este arquivo não é um backup do Baize.
backup-screen-refused = { $cause } Nada foi alterado.
backup-screen-cut-off = Esta página perdeu o contato com o Baize durante a importação, que pode ou não ter terminado. Inicie o Baize e importe o arquivo de novo: nada será contado duas vezes.
backup-screen-nothing-new = Este backup não traz nada de novo.
backup-screen-imported = Importação concluída: { $news }.
backup-screen-new-results =
    { $count } { $count ->
        [1] partida anterior
       *[other] partidas anteriores
    }
backup-screen-new-dailies =
    { $count } { $count ->
        [1] desafio diário
       *[other] desafios diários
    }
backup-screen-new-games-in-progress =
    { $count } { $count ->
        [1] partida
       *[other] partidas
    } em andamento
backup-screen-new-own-games =
    { $count } { $count ->
        [1] jogo criado
       *[other] jogos criados
    } por você
backup-screen-new-favourites =
    { $count } { $count ->
        [1] favorito
       *[other] favoritos
    }
backup-screen-new-settings =
    { $count } { $count ->
        [1] configuração
       *[other] configurações
    }
backup-screen-kept-both =
    { $count ->
        [1] Uma partida em andamento é diferente da sua, então as duas foram mantidas: a do backup está guardada abaixo.
       *[other] { $count } partidas em andamento são diferentes das suas, então todas foram mantidas: as do backup estão guardadas abaixo.
    }
backup-screen-imported-and-kept-both = { backup-screen-imported } { backup-screen-kept-both }

set-aside-title = Partidas guardadas
set-aside-help = Ao continuar uma delas, a sua fica guardada no lugar. Nenhuma conta como derrota.
set-aside-moves =
    { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }
set-aside-play = Continuar
set-aside-discard = Descartar
set-aside-discard-title = Descartar esta partida de { $variant }?
set-aside-discard-warning = As jogadas serão perdidas para sempre. Nenhum resultado é registrado.
