keys-title = Atajos de teclado
keys-on-table = En la mesa
keys-in-gallery = En la galería
keys-commands = Comandos

keys-letters = A–Z
keys-arrows = Flechas

keys-gallery-search = Buscar
keys-gallery-choose = Elegir un juego
keys-gallery-play = Jugarlo
keys-gallery-rules = Leer sus reglas
