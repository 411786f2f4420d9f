pack-size =
    { $decks ->
        [1] um baralho de { $cards } cartas
       *[other] { SPELL($decks) } baralhos, { $cards } cartas ao todo
    }
pack-suits =
    { $suits ->
        [1] apenas espadas
        [2] apenas espadas e copas
        [3] apenas espadas, copas e paus, sendo espadas em dobro
       *[other] os quatro naipes
    }
pack-set-up = O jogo usa { pack-size }.
pack-set-up-fewer-suits = O jogo usa { pack-size }, com { pack-suits }.
pack-the-card = { FORM($card, article: "definite") }
pack-one-card = { FORM($card, article: "indefinite") }
pack-whole-suit = as cartas de { $suit }
pack-whole-rank = { FORM($rank, form: "plural", article: "definite") }
pack-set-aside =
    { CAPITALISE($cards) } { $count ->
        [1] fica
       *[other] ficam
    } de fora.
pack-microsoft-deals = As partidas são numeradas como no FreeCell da Microsoft, então o mesmo número dá as mesmas cartas.
pack-suits-detail =
    { $suits ->
        [1] só espadas
       *[other] só { SPELL($suits) } naipes
    }
pack-decks-trait =
    { SPELL($decks) } { $decks ->
        [1] baralho
       *[other] baralhos
    }
pack-set-aside-trait = sem { $cards }
pack-whole-trait = nenhuma carta fica de fora
