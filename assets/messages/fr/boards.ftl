board-too-large = Ce texte est trop long pour une donne : la limite est de { $kilobytes } ko.
board-no-cards = Ce texte ne contient aucune carte. Notez chacune par sa valeur et son enseigne, à l’anglaise : AS, TD ou 10♥.
board-not-a-card = « { $text } », à la ligne { $line }, n’est pas une carte.
board-unknown-card = La ligne { $line } contient « {"??"} » à la place d’une carte. Toutes les cartes doivent être nommées, même celles qui sont cachées.
board-label-twice = La ligne { $line } est une deuxième ligne « { $label } ». Importez une seule donne à la fois.
board-several = Ce texte contient plusieurs donnes. Importez-en une à la fois.
board-not-json = Cela ressemble à du JSON, mais la ligne { $line } est incorrecte ou tronquée.
board-names-no-game = La donne n’indique pas son jeu. Précisez-le avec --game.
board-line-names-no-game = Ce n’est ni une donne ni une ligne de position : il manque « game ».
board-one-line = Toutes les cartes sont sur une seule ligne, alors que ce jeu demande une ligne par colonne.
board-too-many-columns = La ligne { $line } est une colonne de trop : le jeu en compte { $due }.
board-no-place =
    { $part ->
        [cell] Le jeu n’a pas de cellule pour { $card }, à la ligne { $line }.
        [stock] Le jeu n’a pas de pioche pour { $card }, à la ligne { $line }.
        [waste] Le jeu n’a pas de défausse pour { $card }, à la ligne { $line }.
       *[reserve] Le jeu n’a pas de réserve pour { $card }, à la ligne { $line }.
    }
board-not-home = Aucune fondation n’accepte { $card }, à la ligne { $line }.
board-too-many-cards = Il y a trop de cartes pour une donne : { $count }, alors que le jeu en compte { $due }.
board-card-too-often =
    { $count ->
        [2] { $card } figure deux fois, { board-lines }.
       *[other] { $card } figure { $count } fois, { board-lines }.
    }
board-card-not-in-game = { $card }, { board-lines }, n’est pas une carte de ce jeu.
json-key-twice = « { $key } » figure deux fois, { board-lines }. Ne gardez que la valeur voulue.
board-lines =
    { COUNT($lines) ->
        [1] à la ligne { LIST($lines) }
       *[other] aux lignes { LIST($lines) }
    }
board-missing = Il manque { LIST($cards) }.
board-many-missing =
    Il manque { LIST($cards, style: "narrow") } et { $more ->
        [one] une autre carte
       *[other] { $more } autres cartes
    }.
board-line-short = Il manque des cartes à la ligne { $line }.
board-faults = { $first } { $second }
board-read-as = Cela ressemble à { $game }, mais la distribution est impossible. { $cause }
board-already-won = Cette position est déjà gagnée.
board-none-brought = Il n’y a aucune donne importée à reprendre.
