offers-rule =
    { $cards ->
        [1] Primeiro, vire a carta do topo do monte e inicie uma fundação com ela. Até lá, nada mais se move.
       *[other] Primeiro, vire a carta do topo do monte. Inicie uma fundação com ela, ou use o monte de novo para pô-la por baixo e virar a seguinte. Você vê no máximo { count-cards } e tem de ficar com a última. Nada mais se move até você escolher uma.
    }
offers-detail = escolha a base
offers-trait = o monte oferece { count-cards } para a base
offers-none-trait = o monte não oferece carta para a base
hint-offers-base = Vira uma carta que pode ser a base
hint-takes-base = Usa { FORM($card, article: "definite") } como base
refusal-offer-first = Inicie antes uma fundação com uma carta virada do monte.
refusal-last-offer = Essa é a última carta oferecida: inicie uma fundação com ela.
prompt-turn-offer = Vire uma carta do monte: o valor dela pode iniciar as fundações.
prompt-offer =
    { $count ->
        [0] Esta é a última carta oferecida: inicie uma fundação com ela.
        [1] Inicie uma fundação com esta carta ou vire uma última.
       *[other] Inicie uma fundação com esta carta ou vire outra: há mais { $count }.
    }
