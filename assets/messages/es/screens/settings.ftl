settings-title = Ajustes

settings-play = Juego
settings-clicks = Mover una carta con
settings-clicks-play = Un clic
settings-clicks-select = Carta y destino
settings-clicks-double = Doble clic
settings-clicks-help =
    { $mode ->
       *[play] Un clic lleva la carta a su mejor sitio.
        [select] Un clic elige la carta y el siguiente la coloca. Un doble clic la juega.
        [double] Solo un doble clic lleva la carta a su mejor sitio.
    } El clic derecho la sube a su base.
settings-auto-move = Subida automática
settings-auto-move-off = Nunca
settings-auto-move-safe = Sin riesgo
settings-auto-move-always = Siempre
settings-auto-move-help =
    { $mode ->
        [off] Ninguna carta sube a las bases hasta que la juegas.
       *[safe] Una carta sube sola a su base cuando ninguna otra puede necesitarla.
        [always] Una carta sube a su base en cuanto puede, aunque quizá la necesites.
    }
settings-timed-score = Puntuación por tiempo
settings-timed-score-help = En los Klondike, el tiempo resta puntos y ganar rápido da una bonificación.
settings-left-handed = Disposición para zurdos
settings-left-handed-help = Pone el mazo al otro lado.
settings-layout-picture = Disposición elegida

settings-solver = Repartos y ayuda
settings-deals = Repartos nuevos
settings-deals-random = Al azar
settings-deals-winnable = Ganable
settings-deals-help = Salvo Al azar, todas las opciones dan solo repartos que el solucionador ya ganó. { $measure }

settings-motion = Efectos y sonido
settings-speed = Velocidad de animación
settings-speed-relaxed = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-speed-instant = Inmediata
settings-speed-less-motion = Tu sistema pide reducir el movimiento, así que las cartas se mueven al instante.
settings-celebration = Celebrar la victoria
settings-celebration-help = Se omite con un clic o una tecla.
settings-celebration-still = No se muestra si las cartas se mueven al instante.
settings-celebration-varied = Distinta cada vez
settings-celebration-trail = Cartas que rebotan
settings-celebration-fireworks = Fuegos artificiales
settings-celebration-rosette = Rosetón
settings-celebration-ribbon = Cinta
settings-celebration-house = Castillo de naipes
settings-celebration-none = Sin celebración
settings-sound = Sonido
settings-sound-help = El suave roce de las cartas en el tapete.
settings-volume = Volumen
settings-try = Probar
settings-try-win = Probar victoria

settings-display = Pantalla
settings-language = Idioma (Language)
settings-language-system = El del sistema
language-model-made = Esta traducción la escribió un modelo de IA, y puede contener errores.
language-unloaded = No se pudo cargar ese idioma. Vuelve a iniciar Baize para verlo.
settings-size = Tamaño
settings-size-help = Del texto, los botones y los paneles. Las cartas siempre llenan la mesa.
settings-size-auto = Automático
settings-size-now = Tamaño: { $size }
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-clock = Mostrar el reloj
settings-clock-help = Aunque esté oculto, sigue contando.
settings-score = Mostrar la puntuación
settings-score-help = Los puntos según se ganan, o el dinero y el saldo.
settings-collection = Mostrar la colección
settings-collection-help = Los logros, y las marcas, rutas y sugerencias de la galería.
settings-statistics = Mostrar las estadísticas
settings-statistics-help = Aunque estén ocultas, tus resultados se registran.
