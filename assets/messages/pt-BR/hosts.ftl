menu-game = &Jogo
menu-edit = &Editar
menu-play = &Partida
menu-view = E&xibir
menu-window = Janela
menu-help = Aj&uda
menu-licences = Licenças
menu-latest-version = Obter a versão mais recente

menu-cut = Recortar
menu-copy = Copiar
menu-paste = Colar
menu-select-all = Selecionar tudo
menu-full-screen = Alternar tela cheia
menu-quit =
    { $platform ->
        [darwin] Encerrar Baize
        [win32] Sair
       *[other] Sair
    }

menu-services = Serviços
menu-hide = Ocultar Baize
menu-hide-others = Ocultar Outros
menu-show-all = Mostrar Tudo
menu-minimize = Minimizar
menu-zoom = Zoom
menu-close-window = Fechar Janela

download-title = Salvar { $name }
download-completed = Salvo como { $path }.
download-cancelled = O arquivo { $name } não foi salvo.
download-interrupted = Não foi possível salvar { $name }. O disco pode estar cheio, ou a pasta pode ser somente leitura.

host-cannot-start-title = Não foi possível iniciar o Baize
host-folder-taken = Outro Baize está usando esta pasta de dados.
host-folder-taken-and-silent = Outro Baize está usando esta pasta de dados e não responde.
host-cannot-show-title = O Baize não consegue mostrar a mesa
host-page-failed = { $cause } Sua partida está salva.
host-page-keeps-stopping = A janela continua parando de funcionar ({ $reason }). Sua partida está salva.

host-already-running = O Baize já está em execução com esta pasta de dados.
host-no-browser = Não foi possível iniciar um navegador. Abra o endereço manualmente.
