table-is-paused = A partida está pausada.
table-is-won = A partida já está ganha.
table-cannot-finish = Ainda não é possível concluir a partida automaticamente.
table-cannot-undo = Não há nada para desfazer.
table-cannot-redo = Não há nada para refazer.
table-off-the-solution = A partida não está no caminho de uma solução.
deal-number-out-of-range =
    O número de uma partida é um inteiro de 1 a { $most }{ $hasNegatives ->
        [true] , ou -1 ou -2.
       *[false] .
    }
save-cursor-past-end = O cursor de desfazer está além da última jogada.
set-aside-game-gone = Essa partida não está mais guardada.

challenge-not-yet = O desafio de { $date } só pode ser jogado a partir desse dia.
challenge-before-first = Os desafios diários começam em { $date }.

record-not-found = Essa partida não está no histórico.
record-moves-not-kept = As jogadas desta partida não foram guardadas.
record-moves-misfit = As jogadas desta partida não correspondem às cartas distribuídas.
record-moves-do-not-win = As jogadas desta partida não levam à vitória registrada.

code-too-much-text = É texto demais. Cole só o código da partida.
code-unknown-game = O jogo desse código está escrito errado ou é de uma versão mais nova do Baize.
code-not-found = Não há código de partida nesse texto. Um código tem a forma { $example }.
code-number-out-of-range = O número desse código não está entre 1 e { $most }.
code-cut-short = Esse código está incompleto: faltam duas letras depois do número.
code-mistyped = Esse código tem um erro: as duas últimas letras não conferem com o resto.
code-unknown-house-rules = Não existem as regras da casa “{ $rules }”.
