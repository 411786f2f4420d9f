bring-title = Importar partida
bring-tab-paste = Colar ou abrir
bring-tab-set-up = Montar à mão
bring-play = Jogar
bring-resume = Retomar { $game } importado
bring-board = O texto da mesa
bring-paste-here = Cole aqui ou solte um arquivo.
bring-open-file = Abrir arquivo…
bring-file-unreadable = Não foi possível ler esse arquivo.
bring-is-picture = Isso é uma imagem, e o Baize só lê texto. Você pode informar as cartas em “Montar à mão”.
bring-is-backup = Isso é um backup. Para importá-lo, escolha “Backup” no menu “Mais”.
bring-forms = O Baize lê as mesas do Freecell Solver, PySolFC, Solvitaire, Klondike-Solver, MinimalKlondike, solitaire-player e Black Hole Solver, além das posições copiadas dele mesmo.
bring-by-hand = Para escrever uma, use uma linha por coluna, com a carta do topo por último:
bring-limit = Uma mesa pode ter até { $kilobytes } kB. A partida importada fica fora das estatísticas, e as outras continuam como estão.
bring-reads-as =
    { $variant }, { $isMidGame ->
        [true] no meio da partida.
       *[false] na posição inicial.
    }
bring-which-game = Qual é o jogo?
bring-games-fit = Estas cartas servem para { $count } jogos.

set-up-game = Jogo
set-up-stage = Em que ponto a partida está
set-up-opening = No início
set-up-mid-game = No meio
set-up-pass-label = Passada pelo monte
set-up-pass = Passada { $number }
set-up-redeals-label = Redistribuições usadas
set-up-redeals =
    { $count } { $count ->
        [1] redistribuição
       *[other] redistribuições
    }
set-up-table = As cartas já colocadas
set-up-pile = A pilha que recebe a próxima carta
set-up-pile-name = { CAPITALISE($pile) }
set-up-pile-cards = As cartas desta pilha. Clique em uma para tirá-la.
set-up-cards = Cartas a colocar
set-up-type-here = Digite: AS 10H QD
set-up-keys = Clique nas cartas ou digite-as. Enter vai para a próxima pilha, e Backspace tira uma carta.
set-up-order =
    { $role ->
        [stock] Comece pela carta que é comprada primeiro.
        [foundation] Basta a carta do topo, se o naipe leva até ela.
       *[other] Comece pela carta que fica sob todas as outras.
    }
set-up-face-down-label = Cartas fechadas
set-up-face-down =
    { $count } { $count ->
        [1] fechada
       *[other] fechadas
    }
set-up-tray = Cartas ainda não colocadas
set-up-left =
    { $count ->
        [0] Todas colocadas
        [1] Falta { $count } carta
       *[other] Faltam { $count } cartas
    }
set-up-rest = Pôr o resto aqui
set-up-rest-tip = Põe todas as cartas restantes, embaralhadas, sob as desta pilha.
set-up-clear = Limpar a mesa
set-up-not-a-card = “{ $text }” não é uma carta. Digite A, 2 a 10, J, Q ou K e depois C (paus), D (ouros), H (copas) ou S (espadas).
set-up-full = Não cabe mais nada { FORM($pile, article: "em") }.
set-up-not-in-game = Este jogo não tem { $card }.
set-up-already-placed = { CAPITALISE(FORM($card, article: "definite")) } já está na mesa ({ $pile }).

position-copied = A posição foi copiada como texto.
position-copy-anyway = Copiar
position-copy-terms = O texto revela todas as cartas, até as que você não viu, por isso esta partida será marcada como assistida. Uma vitória assistida é contada à parte.
win-brought = A partida importada fica fora das estatísticas.
