fault-needs = “{ $field }” exige { LIST($others, type: "disjunction") }.
fault-excludes = “{ $field }” não combina com { $other }.
fault-at-most = “{ $field }” pode ser no máximo { $most }.
fault-repeats = “{ $field }” cita { $value } duas vezes.
fault-too-few-cards = “{ $field }” pede cartas que o baralho não tem.
fault-hidden-top = “{ $field }” distribui uma carta livre fechada onde nada a abriria.
fault-face-down = “{ $field }” deve ter as cartas abertas para combinar com { $other }.
fault-face-up = “{ $field }” deve ter duas cartas ou mais, todas fechadas, para combinar com { $other }.
fault-no-short-row = “{ $field }” exige um monte que distribua algumas fileiras completas e depois uma incompleta.
fault-empty-places = “{ $field }” deve listar { $count } lugares vazios.
fault-king-piles = “{ $field }” deve listar { $count } pilhas, uma para cada rei, e distribuir uma única carta, só na primeira.
fault-empty-place = “{ $field }” deve distribuir uma carta em cada lugar deste formato.
fault-line = “{ $field }” deve distribuir cartas avulsas e abertas no início da fila, e nada depois delas.
fault-places =
    “{ $field }” deve listar { $count ->
        [1] o único lugar
       *[other] os { $count } lugares
    } do formato.
fault-pile-too-long =
    Neste jogo, “{ $field }” pode distribuir no máximo { $most ->
        [1] uma carta
       *[other] { $most } cartas
    } por pilha.
fault-no-room = “{ $field }” tem lugar para { $room } das { $count } cartas do jogo.
fault-too-many-piles = “{ $field }” leva a { $count } pilhas ao todo, e um jogo pode ter no máximo { $most }.
fault-deals-too-many =
    “{ $field }” distribui { $count } cartas, { $hasStock ->
        [true] e não sobra nenhuma das { $cards } do jogo para o monte.
       *[false] mas o jogo só tem { $cards }.
    }
fault-deals-too-few = “{ $field }” distribui { $count } das { $cards } cartas do jogo, e não há monte para as demais.

fault-not-rules = Estas não são as regras de um jogo.
fault-unknown = “{ $field }” não é uma regra que o Baize conheça.
fault-missing = Falta “{ $field }”.
fault-at-least = “{ $field }” deve ser pelo menos { $least }.
fault-one-of = “{ $field }” deve ser { LIST($values, type: "disjunction") }.
fault-invalid = “{ $field }” não pode ter esse valor.
