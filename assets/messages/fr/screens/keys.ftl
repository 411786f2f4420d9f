keys-title = Raccourcis clavier
keys-on-table = Sur la table
keys-in-gallery = Dans la galerie
keys-commands = Commandes

keys-letters = A–Z
keys-arrows = Flèches

keys-gallery-search = Rechercher
keys-gallery-choose = Choisir un jeu
keys-gallery-play = Y jouer
keys-gallery-rules = Lire ses règles
