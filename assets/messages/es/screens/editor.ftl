rules-screen-make-own = Crear mi versión…
editor-title =
    { $edits ->
        [true] Editar mi juego
       *[false] Crear mi versión
    }
editor-name = Nombre
editor-first-name = Mi { $game }
editor-edit-note = Al cambiar las reglas, las estadísticas empiezan de cero. Las partidas anteriores conservan las reglas con que se jugaron.
editor-reset = Deshacer cambios
editor-save = Guardar
editor-save-and-play = Guardar y jugar
editor-limits = Un juego puede tener hasta { $decks } barajas, { $cells } celdas y { $piles } pilas en total, y repartir hasta { $cards } cartas por pila.
editor-preview = Vista previa del juego
editor-twin =
    { $isExact ->
        [true] Son las reglas de { $game }.
       *[false] Se juega igual que { $game }. Solo cambia la puntuación o la numeración de los repartos.
    }
editor-more =
    { $count ->
        [one] { $count } regla más
       *[other] { $count } reglas más
    }

editor-section-cards = Cartas
editor-section-columns = Columnas
editor-section-building = Cómo se apila
editor-section-spaces = Huecos
editor-section-cells = Celdas
editor-section-reserve = Reserva
editor-section-stock = Mazo
editor-section-redeals = Nuevos repartos
editor-section-foundations = Bases
editor-section-discards = Parejas y grupos
editor-section-goal = Objetivo
editor-section-scoring = Puntuación
editor-record =
    { $section ->
        [foundations] Bases de tipo { $number }
        [discards] Grupo { $number }
       *[other] Zona { $number }
    }

editor-pile-count =
    { $part ->
        [reserve] Pilas de la reserva
       *[tableau] Número de columnas
    }
editor-heights =
    { $part ->
        [reserve] Cartas por pila de la reserva
       *[tableau] Cartas por columna
    }
editor-height =
    { $part ->
        [reserve] Cartas en la pila { $number } de la reserva
       *[tableau] Cartas en la columna { $number }
    }
editor-heights-rising = 1, 2, 3, etc.
editor-heights-falling = cada vez menos, hasta 1
editor-heights-alike =
    { $count ->
        [0] ninguna
       *[other] { $count } en cada una
    }
editor-heights-own = las indicadas abajo
editor-faces =
    { $part ->
        [reserve] Boca arriba en la reserva
       *[tableau] Boca arriba en las columnas
    }
editor-facing =
    { $facing ->
       *[all] todas
        [top] la superior
        [two] las dos superiores
        [three] las tres superiores
        [five] las cinco superiores
        [alternate] una de cada dos
        [none] ninguna
    }
editor-facing-own = como en el original

editor-list-item = { $label }, elemento { $number }
editor-list-add = Añadir uno
editor-list-remove = Quitar el último

editor-faults = Estas reglas aún no funcionan juntas.
editor-rule =
    { $isElsewhere ->
        [true] «{ $section }: { $label }»
       *[false] «{ $label }»
    }
editor-rule-answered = { editor-rule } con la opción «{ $answer }»
editor-needs = Esto requiere { LIST($others, type: "disjunction") }.
editor-excludes = Esto no es compatible con { $other }.
editor-deals-too-many =
    { $hasStock ->
        [true] El reparto usa { $count } cartas, y de las { $cards } no queda ninguna para el mazo. Reparte menos o añade una baraja.
       *[false] El reparto usa { $count } cartas, pero solo hay { $cards }. Reparte menos o añade una baraja.
    }
editor-deals-too-few = El reparto usa { $count } de las { $cards } cartas. Reparte el resto o añade un mazo.
editor-no-room = Las bases solo tienen sitio para { $room } de las { $count } cartas.
editor-fault = { $rule } – { $problem }

own-game-survey-starting = El solucionador está probando algunos repartos…
own-game-survey-progress = El solucionador lleva probados { $tried } de { $deals } repartos.

gallery-own = Mis juegos
gallery-own-empty = Abre las reglas de cualquier juego y elige Crear mi versión, o abre un archivo de juego que te hayan enviado.
gallery-own-open = Abrir archivo de juego…
own-game-saved = { $game } ya está en la galería, en Mis juegos.
own-game-already-here = Ya tienes este juego, con el nombre { $game }.
own-game-yours = Un juego tuyo
own-game-edit = Editar…
own-game-share = Compartir archivo…
own-game-delete = Eliminar…
own-game-delete-title = ¿Eliminar este juego?
own-game-delete-action = Eliminar
own-game-delete-note = { $game } saldrá de Mis juegos. Se conservan sus estadísticas, sus repeticiones y la partida en curso.
own-game-retired = Estas reglas ya no están en Mis juegos.
own-game-restore = Restaurar
