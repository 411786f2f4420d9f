bring-title = Importar un reparto
bring-tab-paste = Pegar o abrir
bring-tab-set-up = Colocar a mano
bring-play = Jugar
bring-resume = Volver a { $game } (importado)
bring-board = Texto del reparto
bring-paste-here = Pega o suelta un reparto.
bring-open-file = Abrir archivo…
bring-file-unreadable = No se pudo leer ese archivo.
bring-is-picture = Eso es una imagen, y Baize solo lee texto. Puedes introducir sus cartas en «Colocar a mano».
bring-is-backup = Eso es una copia de seguridad. Para importarla, elige «Copia de seguridad» en el menú «Más».
bring-forms = Baize lee los repartos de Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player y Black Hole Solver, y sus propias posiciones copiadas.
bring-by-hand = Para escribir uno, usa una línea por columna, con la carta superior al final:
bring-limit = El texto puede ocupar hasta { $kilobytes } kB. Un reparto importado no entra en tus estadísticas ni afecta a tus otras partidas.
bring-reads-as =
    { $isMidGame ->
        [true] { $variant }, a media partida.
       *[false] { $variant }, desde el principio.
    }
bring-which-game = ¿Qué juego es?
bring-games-fit = Estas cartas sirven para { $count } juegos.

set-up-game = Juego
set-up-stage = Momento de la partida
set-up-opening = Al inicio
set-up-mid-game = Empezada
set-up-pass-label = Pasada del mazo
set-up-pass = Pasada { $number }
set-up-redeals-label = Repartos usados
set-up-redeals =
    { $count ->
        [one] { $count } reparto usado
       *[other] { $count } repartos usados
    }
set-up-table = Cartas ya colocadas
set-up-pile = Pila que recibe la próxima carta
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = Cartas de esta pila. Haz clic en una para quitarla.
set-up-cards = Cartas por colocar
set-up-type-here = Escribe: AS 10H QD
set-up-keys = Elige o escribe las cartas. Intro pasa a la pila siguiente y Retroceso quita una carta.
set-up-order =
    { $role ->
        [stock] Empieza por la carta que se roba primero.
        [foundation] Basta con la carta superior si el palo sube hasta ella.
       *[other] Empieza por la carta del fondo.
    }
set-up-face-down-label = Cartas boca abajo
set-up-face-down = { $count } boca abajo
set-up-tray = Cartas sin colocar
set-up-left =
    { $count ->
        [0] Todas colocadas
        [one] Falta { $count } carta
       *[other] Faltan { $count } cartas
    }
set-up-rest = El resto, aquí
set-up-rest-tip = Pone todas las cartas restantes, barajadas, bajo las de esta pila.
set-up-clear = Vaciar la mesa
set-up-not-a-card = «{ $text }» no es una carta. Escribe A, 2 a 10, J, Q o K, y luego C (♣), D (♦), H (♥) o S (♠).
set-up-full = No queda sitio en { FORM($pile, article: "definite") }.
set-up-not-in-game = Este juego no tiene { $card }.
set-up-already-placed = { CAPITALISE(FORM($card, article: "definite")) } ya está en la mesa ({ $pile }).

position-copied = Posición copiada como texto.
position-copy-anyway = Copiar
position-copy-terms = El texto nombra todas las cartas, incluso las que no has visto, así que esta partida se marcará como asistida. Las victorias asistidas se cuentan aparte.
win-brought = Un reparto importado no entra en tus estadísticas.
