own-game-replaced = { $name } (reglas anteriores)
own-game-deleted = { $name } (eliminado)
own-game-no-name = El juego necesita un nombre.
own-game-long-name = El nombre de un juego puede tener como máximo { $most } caracteres.
own-game-already-shelved = Ya tienes un juego con estas mismas reglas: { $name }.
own-game-not-own = Solo puedes eliminar tus propios juegos.
own-games-full = Baize guarda como máximo { $most } juegos propios, contando sus reglas anteriores.
file-own-games = los juegos que has creado

game-file-not-ours = Este no es un archivo de juego de Baize.
game-file-too-large = Es demasiado grande para ser un archivo de juego, que ocupa como máximo { $kilobytes } kB.
game-file-not-json = El archivo del juego tiene un error en la línea { $line }. Mira si ahí, o justo antes, falta una coma, una llave, un corchete o unas comillas rectas.
game-file-without-version = El archivo del juego no tiene un campo «version» con un número entero.
game-file-newer = El archivo del juego es de la versión { $version }, que requiere un Baize más reciente.
game-file-not-unicode = Algunas letras del nombre del juego no se pueden leer. Guarda el archivo como UTF-8.
game-file-refused = No se pudo abrir el juego. { $cause }
