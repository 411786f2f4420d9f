rules-screen-back = Volver a { $game }
rules-screen-house-rules = Reglas de la casa…
rules-screen-keep-beside = Junto a la mesa
rules-screen-to-table = Ir a la mesa
rules-screen-to-daily = Ir al reto
rules-screen-play =
    { $inProgress ->
        [true] Continuar { $game }
       *[false] Jugar a { $game }
    }
rules-screen-with-house-rules = Con tus reglas de la casa: { $rules }.
rules-screen-picture = Disposición inicial de { $game }
rules-screen-aliases = También llamado { LIST($aliases, type: "disjunction") }

rules-beside-title = Reglas de { $game }
rules-beside-close = Cerrar las reglas

rules-screen-goal = Objetivo
rules-screen-set-up = Preparación
rules-screen-how-to-play = Cómo se juega
rules-screen-special = Qué tiene de especial
rules-screen-tips = Consejos
rules-screen-related =
    { $hasHouseRules ->
        [true] Juegos afines, sin reglas de la casa
       *[false] Juegos afines
    }
rules-screen-winnable =
    { $hasHouseRules ->
        [true] Repartos ganables, sin reglas de la casa
       *[false] Repartos ganables
    }
