keys-title = Atalhos de teclado
keys-on-table = Na mesa
keys-in-gallery = Na galeria
keys-commands = Comandos

keys-letters = A–Z
keys-arrows = Setas

keys-gallery-search = Buscar
keys-gallery-choose = Escolher um jogo
keys-gallery-play = Jogar
keys-gallery-rules = Ler as regras
