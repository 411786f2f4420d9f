own-game-replaced = { $name } (anciennes règles)
own-game-deleted = { $name } (supprimé)
own-game-no-name = Le jeu doit avoir un nom.
own-game-long-name = Le nom d’un jeu ne peut pas dépasser { $most } caractères.
own-game-already-shelved = Vous avez déjà un jeu avec exactement ces règles : { $name }.
own-game-not-own = Seul un jeu personnel peut être supprimé.
own-games-full = Baize conserve au plus { $most } jeux personnels, anciennes règles comprises.
file-own-games = les jeux que vous avez créés

game-file-not-ours = Ce n’est pas un fichier de jeu Baize.
game-file-too-large = Ce fichier est trop gros pour un fichier de jeu, limité à { $kilobytes } ko.
game-file-not-json = Le fichier du jeu contient une erreur à la ligne { $line }. Cherchez, là ou juste avant, une virgule, une accolade, un crochet ou un guillemet droit manquant.
game-file-without-version = Le fichier du jeu n’a pas de « version » qui soit un nombre entier.
game-file-newer = Le fichier du jeu est en version { $version }, ce qui demande un Baize plus récent.
game-file-not-unicode = Certaines lettres du nom du jeu sont illisibles. Enregistrez le fichier en UTF-8.
game-file-refused = Impossible d’ouvrir le jeu. { $cause }
