free-ends-columns = A primeira e a última carta de cada coluna estão livres e só podem ir para as fundações. Ali nunca se empilha uma carta sobre outra.
free-ends-columns-gist = jogue das duas pontas de cada coluna
free-ends-columns-trait = as duas pontas da coluna ficam livres
free-ends-waste =
    { $free ->
        [ends] O descarte fica espalhado, e sua carta mais antiga também está livre: ela pode fazer par com qualquer carta livre, inclusive a mais nova do descarte. A mais nova também pode fazer par com a que está logo abaixo.
       *[top-two] A carta do topo do descarte também pode fazer par com a que está logo abaixo.
    }
free-ends-waste-trait =
    { $free ->
        [ends] as duas pontas do descarte jogam
       *[top-two] as duas do topo do descarte fazem par
    }
early-refills-rule = Até você distribuir do monte pela primeira vez, uma pilha esvaziada é reposta por ele na hora. Depois disso, ela fica vazia até a distribuição seguinte.
early-refills-trait = os espaços são repostos até a primeira distribuição

built-waste-rule = A carta do topo de uma pilha da reserva também pode ser empilhada no descarte, { $order }: { $example }.
built-waste-empty =
    O descarte vazio aceita qualquer carta da reserva.{ $comesRound ->
        [true] { " " }Essas cartas voltam com as demais na passada seguinte.
       *[false] { "" }
    }
built-waste-detail = empilhe no descarte
built-waste-trait = a reserva é empilhada no descarte, { $order }
forced-waste-rule =
    Sempre que a carta do topo do descarte serve em uma fundação, ela sobe sozinha, e o mesmo vale para a de baixo.{ $refills ->
        [true] { " " }Isso acontece antes de repor uma pilha vazia, então uma carta que pode subir nunca preenche uma.
       *[false] { "" }
    }
waste-plain-trait = descarte comum
forced-waste-trait = o descarte é obrigado a subir

refusal-bottom-goes-home = A carta do fundo de uma pilha não pode ser empilhada sobre outra.
refusal-no-separate-bottom = Essa pilha é curta demais: indique as cartas a partir do topo.
refusal-waste-takes-reserve = Só uma carta da reserva pode ser empilhada no descarte.
