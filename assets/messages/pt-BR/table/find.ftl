find-title = Localizar carta
find-prompt = Valor ou naipe
find-keys = Digite um valor. As setas para cima e para baixo escolhem o naipe, Enter volta à mesa e Esc fecha a barra.
find-count =
    { $count ->
        [0] Nenhuma
       *[other] { $count }
    } à vista
find-close = Fechar a busca
speech-found =
    { CAPITALISE($card) }, { $above ->
        [0] no topo { FORM($pile, article: "de") }.
        [1] { FORM($pile, article: "em") }, sob uma carta.
       *[other] { FORM($pile, article: "em") }, sob { $above } cartas.
    }
