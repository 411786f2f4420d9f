gallery-title = Galeria de jogos
gallery-surprise = Surpreenda-me
gallery-surprise-help = Jogar qualquer um dos jogos exibidos
gallery-games = Jogos
gallery-count =
    { $count } { $count ->
        [1] jogo
       *[other] jogos
    }

gallery-search = Buscar jogos
gallery-search-placeholder =
    Buscar em { $count } { $count ->
        [1] jogo
       *[other] jogos
    }
gallery-search-general-words = paciência paciencia solitário solitario jogo jogos carta cartas baralho família familia clássico classico clássica classica padrão padrao normal original tradicional windows microsoft jogar regras de do da o a solitaire patience
gallery-no-match = Nenhum jogo aqui corresponde a “{ $query }”.
gallery-no-fit = Nenhum jogo aqui atende aos filtros.
gallery-show-all = Mostrar todos os jogos

gallery-shelves = Estantes
gallery-well-known = Mais conhecidos
gallery-favourites = Favoritos
gallery-favourites-empty = Clique na estrela de um jogo para guardá-lo aqui.
gallery-in-progress = Em andamento
gallery-in-progress-empty = As partidas inacabadas esperam aqui, do jeito que você deixou.
gallery-recent = Recentes
gallery-recent-empty = Os últimos jogos que você jogou aparecem aqui.
gallery-not-yet-won = Por vencer
gallery-not-yet-won-empty = Você já venceu todos os jogos.
gallery-tours = Roteiros
gallery-all = Todos os jogos
gallery-families = Famílias

gallery-progress = { $done } de { $goal } vencidos
gallery-progress-short = { $done }/{ $goal }
gallery-suggestion = <b>{ $game }</b> difere de { $like } em uma só regra: { $difference }.
gallery-suggestion-another = Outro
gallery-suggestion-play = Experimentar

gallery-decks = Baralhos
gallery-decks-any = Baralhos
gallery-decks-exactly =
    { $count } { $count ->
        [1] baralho
       *[other] baralhos
    }
gallery-decks-at-least = { $count }+ baralhos
gallery-odds = Chances
gallery-odds-help = Com que frequência quem joga bem vence, sem desfazer e sem ver as cartas ocultas
gallery-odds-choice =
    { $band ->
       *[any] Chances
        [usually] Boa chance
        [even] Meio a meio
        [seldom] Pouca chance
    }
gallery-length = Duração
gallery-length-help = Um jogo curto se vence em menos de { $short } jogadas, e um longo leva { $long } ou mais
gallery-length-choice =
    { $length ->
       *[any] Duração
        [short] Curto
        [medium] Médio
        [long] Longo
    }
gallery-decider = O que decide
gallery-decider-any = Sorte ou técnica

gallery-tile-on-table = Na mesa
gallery-tile-in-progress = Em andamento
gallery-tile-won =
    { $count ->
        [1] Vencido
       *[other] Vencido ×{ $count }
    }
gallery-tile-lesser-win =
    { $why ->
       *[helped] Vencido com ajuda
        [house] Com regras da casa
    }
gallery-tile-alias = Também chamado { $alias }
gallery-tile-rules = Regras
gallery-tile-rules-of = Regras: { $game }
gallery-favourite = Favorito: { $game }
gallery-favourite-help =
    { $isFavourite ->
        [true] Remover dos favoritos
       *[false] Adicionar aos favoritos
    }
