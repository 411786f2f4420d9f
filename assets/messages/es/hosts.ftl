menu-game = &Juego
menu-edit = &Edición
menu-play = &Partida
menu-view = &Ver
menu-window = Ventana
menu-help = A&yuda
menu-licences = Licencias
menu-latest-version = Obtener la última versión

menu-cut = Cortar
menu-copy = Copiar
menu-paste = Pegar
menu-select-all = Seleccionar todo
menu-full-screen = Pantalla completa
menu-quit =
    { $platform ->
        [darwin] Salir de Baize
       *[other] Salir
    }

menu-services = Servicios
menu-hide = Ocultar Baize
menu-hide-others = Ocultar otros
menu-show-all = Mostrar todo
menu-minimize = Minimizar
menu-zoom = Zoom
menu-close-window = Cerrar ventana

download-title = Guardar { $name }
download-completed = Se guardó como { $path }.
download-cancelled = No se guardó { $name }.
download-interrupted = No se pudo guardar { $name }. Puede que el disco esté lleno o que la carpeta sea de solo lectura.

host-cannot-start-title = Baize no pudo iniciarse
host-folder-taken = Otro Baize está usando esta carpeta de datos.
host-folder-taken-and-silent = Otro Baize está usando esta carpeta de datos y no responde.
host-cannot-show-title = Baize no puede mostrar la mesa
host-page-failed = { $cause } Tu partida está guardada.
host-page-keeps-stopping = Su ventana se detiene una y otra vez ({ $reason }). Tu partida está guardada.

host-already-running = Baize ya se está ejecutando con esta carpeta de datos.
host-no-browser = No se pudo iniciar ningún navegador. Abre tú la dirección.
