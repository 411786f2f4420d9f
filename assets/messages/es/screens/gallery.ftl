gallery-title = Galería de juegos
gallery-surprise = Sorpréndeme
gallery-surprise-help = Jugar a cualquiera de los juegos mostrados
gallery-games = Juegos
gallery-count =
    { $count ->
        [one] { $count } juego
       *[other] { $count } juegos
    }

gallery-search = Buscar juegos
gallery-search-placeholder =
    { $count ->
        [one] Buscar en { $count } juego
       *[other] Buscar en { $count } juegos
    }
gallery-search-general-words = solitario solitarios paciencia juego juegos cartas naipes familia clásico clasico estándar estandar normal original windows microsoft jugar reglas el la los las de del solitaire patience
gallery-no-match = Aquí ningún juego coincide con «{ $query }».
gallery-no-fit = Aquí ningún juego cumple los filtros.
gallery-show-all = Mostrar todos los juegos

gallery-shelves = Secciones
gallery-well-known = Conocidos
gallery-favourites = Favoritos
gallery-favourites-empty = Marca la estrella de cualquier juego para tenerlo aquí.
gallery-in-progress = En curso
gallery-in-progress-empty = Las partidas sin terminar te esperan aquí, tal como las dejaste.
gallery-recent = Recientes
gallery-recent-empty = Aquí aparecen los últimos juegos a los que jugaste.
gallery-not-yet-won = Por ganar
gallery-not-yet-won-empty = Has ganado todos los juegos que hay.
gallery-tours = Rutas
gallery-all = Todos
gallery-families = Familias

gallery-progress = { $done } de { $goal } ganados
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b> está a una regla de { $like }: { $difference }.
gallery-suggestion-another = Otro
gallery-suggestion-play = Probar

gallery-decks = Barajas
gallery-decks-any = Barajas
gallery-decks-exactly =
    { $count ->
        [one] { $count } baraja
       *[other] { $count } barajas
    }
gallery-decks-at-least = { $count } o más
gallery-odds = Dificultad
gallery-odds-help = Con qué frecuencia se gana jugando bien, sin deshacer y sin ver las cartas ocultas
gallery-odds-choice =
    { $band ->
       *[any] Dificultad
        [usually] Suele salir
        [even] Sale a veces
        [seldom] Sale poco
    }
gallery-length = Duración
gallery-length-help = Un juego corto se gana en menos de { $short } jugadas, y uno largo lleva { $long } o más
gallery-length-choice =
    { $length ->
       *[any] Duración
        [short] Corto
        [medium] Medio
        [long] Largo
    }
gallery-decider = Qué decide
gallery-decider-any = Azar o destreza

gallery-tile-on-table = En la mesa
gallery-tile-in-progress = En curso
gallery-tile-won =
    { $count ->
        [1] Ganado
       *[other] Ganado ×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Ganado con ayuda
        [house] Ganado a tu modo
    }
gallery-tile-alias = También llamado { $alias }
gallery-tile-rules = Reglas
gallery-tile-rules-of = Reglas: { $game }
gallery-favourite = Favorito: { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Quitar de favoritos
       *[false] Añadir a favoritos
    }
