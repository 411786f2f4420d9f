choose-deal-title = Partida de { $game }
choose-deal-confirm = Distribuir
choose-deal-field = Número ou código da partida
choose-deal-random = Aleatória
choose-deal-numbers =
    { $microsoft ->
        [true] Os números são os do FreeCell da Microsoft.
       *[false] Um número dá sempre as mesmas cartas.
    }
choose-deal-coded = { $variant }, partida { $deal }.
choose-deal-borrowed-rules = As regras do código valem só para esta partida. As suas continuam como estão.
choose-deal-bad-number =
    Digite um número inteiro de 1 a { $most }{ $hasNegatives ->
        [true] , ou -1 ou -2.
       *[false] .
    }
choose-deal-on-table = A partida na mesa
choose-deal-copy = Copiar código
choose-deal-displaced = Até a primeira jogada, Desfazer traz de volta sua partida inacabada de { $game }.

choose-deal-draw = Cartas por compra
choose-deal-draw-usual = Padrão: { $usual }.
choose-deal-passes = Passadas
choose-deal-passes-choice =
    { $passes ->
        [unlimited] Sem limite
       *[other] { $passes }
    }
choose-deal-passes-usual =
    Padrão: { $passes ->
        [unlimited] sem limite
       *[other] { $passes }
    }.
choose-deal-rules-note =
    { $changed ->
        [true] As regras da casa valem até você mudá-las e têm recordes próprios.
       *[false] Estas são as regras padrão. Mude-as para jogar com regras da casa.
    }
