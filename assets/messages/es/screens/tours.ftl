tour-name =
    { $tour ->
       *[klondike] La senda del Klondike
        [golf] Sube y baja
        [cells] De celda en celda
        [pairs] De dos en dos
        [spider] En la telaraña
        [yukon] El lejano norte
    }
tour-about =
    { $tour ->
       *[klondike] La misma mesa y un mazo cada vez más tacaño.
        [golf] Juegos rápidos de valores contiguos.
        [cells] Todo a la vista y algo de sitio para pensar.
        [pairs] Despeja la mesa pareja a pareja.
        [spider] De un palo a los cuatro.
        [yukon] Sin mazo, y toda carta visible se mueve.
    }

tour-stop =
    { $game ->
       *[klondike] Empieza aquí: roba de una en una, cuantas veces quieras.
        [klondike-draw-3] Ahora robas de tres en tres, y casi todas quedan fuera de alcance.
        [klondike-turn-three] Lo mismo, pero con solo tres pasadas del mazo.
        [klondike-vegas] De una en una, una sola pasada y dinero ficticio en juego.
        [tripeaks] Empieza aquí: despeja tres picos con valores contiguos.
        [relaxed-golf] Ahora siete columnas, con todas sus cartas boca arriba.
        [golf] Lo mismo, pero la cadena no puede pasar del rey al as.
        [black-hole] Sin mazo: toda la baraja debe salir en una sola cadena.
        [freecell] Empieza aquí: cuatro celdas, y casi todo reparto es ganable.
        [bakers-game] La misma mesa, pero hay que apilar por palo.
        [eight-off] Ocho celdas lo compensan, pero los huecos son solo para reyes.
        [seahaven-towers] Otra vez cuatro celdas, con diez pilas más cortas.
        [relaxed-pyramid] Empieza aquí: suma 13 por parejas hasta deshacer la pirámide.
        [pyramid] Ahora también hay que vaciar el mazo.
        [monte-carlo] Empareja valores iguales vecinos en una cuadrícula que se cierra.
        [nestor] Otra vez valores iguales, al final de ocho columnas a la vista.
        [spider-1-suit] Empieza aquí: forma ocho escaleras del rey al as, todas de picas.
        [spider-2-suits] Llegan los corazones. Solo se mueven escaleras de un palo.
        [relaxed-spider] Los cuatro palos, pero puedes repartir con columnas vacías.
        [spider] El de verdad: ocupa todos los huecos antes de repartir.
        [moosehide] Empieza aquí: apila hacia abajo sobre cualquier otro palo.
        [yukon] Ahora hay que alternar colores.
        [alaska] Apila por palo, pero hacia arriba o hacia abajo.
        [russian-solitaire] Por palo y solo hacia abajo. Pocos repartos son ganables.
    }
