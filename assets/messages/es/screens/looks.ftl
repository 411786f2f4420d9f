settings-looks = Mesa y cartas
settings-looks-picture = Aspecto elegido para las cartas y la mesa
settings-felt = Mesa
settings-felt-green = Verde
settings-felt-blue = Azul
settings-felt-wine = Vino
settings-felt-slate = Pizarra
settings-felt-sand = Arena
settings-felt-walnut = Nogal
settings-felt-leather = Cuero
settings-felt-linen = Lino
settings-felt-damask = Damasco
settings-felt-midnight = Noche
settings-felt-own = Mi imagen
settings-back = Reverso
settings-back-navy = Marino
settings-back-crimson = Carmesí
settings-back-forest = Bosque
settings-back-plum = Ciruela
settings-back-ink = Tinta
settings-back-deco = Art déco
settings-back-engraved = Grabado
settings-back-stars = Estrellas
settings-back-tartan = Tartán
settings-back-tiles = Azulejos
settings-back-blocks = Formas
settings-back-waves = Olas
settings-back-orchard = Naranjal
settings-back-own = Mi imagen
settings-faces = Anverso
settings-faces-classic = Clásico
settings-faces-modern = Moderno
settings-faces-large-print = Letra grande
settings-four-colours = Cuatro colores
settings-four-colours-help = Tréboles azules y diamantes naranjas: siguen siendo dos palos oscuros y dos cálidos.
settings-letters = Letras de las cartas
settings-dim = Atenuar cartas bloqueadas
settings-dim-help = Oscurece una carta mientras otras le impiden moverse.
settings-dim-never = Nunca
settings-dim-spider = En Spider
settings-dim-always = Siempre
settings-high-contrast = Tu sistema pide contraste alto, así que todas las mesas se muestran lisas.

settings-matched = Conjuntos
settings-matched-club = Club
settings-matched-library = Biblioteca
settings-matched-cabin = Cabaña
settings-matched-salon = Salón
settings-matched-studio = Estudio
settings-matched-observatory = Planetario

picture-choose =
    { $use ->
        [back] Imagen para el reverso…
       *[table] Imagen para la mesa…
    }
picture-remove =
    { $use ->
        [back] Quitar mi imagen del reverso
       *[table] Quitar mi imagen de la mesa
    }
picture-help = JPEG, PNG o WebP, hasta { $megabytes } MB. Se incluye en las copias de seguridad.
picture-too-large = { $name } ocupa más de { $megabytes } MB. Elige una imagen más pequeña.
picture-too-fine = { $name } tiene más de { $megapixels } megapíxeles. Elige una imagen más pequeña.
picture-unknown = { $name } no se puede leer como imagen. Elige un archivo JPEG, PNG o WebP.
picture-damaged = El archivo { $name } está incompleto o dañado. Elige otra copia.
picture-no-webp = Este navegador no puede guardar una imagen para Baize. Elígela en Chrome, Edge o Firefox.
