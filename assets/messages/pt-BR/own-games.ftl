own-game-replaced = { $name } (regras anteriores)
own-game-deleted = { $name } (excluído)
own-game-no-name = O jogo precisa de um nome.
own-game-long-name = O nome de um jogo pode ter no máximo { $most } caracteres.
own-game-already-shelved = Você já tem um jogo com estas mesmas regras: { $name }.
own-game-not-own = Só é possível excluir um jogo criado por você.
own-games-full = O Baize guarda no máximo { $most } jogos criados por você, contando as regras anteriores deles.
file-own-games = os jogos que você criou

game-file-not-ours = Este não é um arquivo de jogo do Baize.
game-file-too-large = Isto é grande demais para um arquivo de jogo, que tem no máximo { $kilobytes } kB.
game-file-not-json = O arquivo do jogo tem um erro na linha { $line }. Veja se, ali ou logo antes, falta uma vírgula, um colchete, uma chave ou aspas retas.
game-file-without-version = O arquivo do jogo não tem um campo “version” com um número inteiro.
game-file-newer = O arquivo do jogo é da versão { $version }, que exige um Baize mais novo.
game-file-not-unicode = Algumas letras do nome do jogo estão ilegíveis. Salve o arquivo como UTF-8.
game-file-refused = Não foi possível abrir o jogo. { $cause }
