osmosis-first = Cada fundação reúne um naipe. A primeira aceita as cartas do seu naipe em qualquer ordem.
osmosis-others = As outras são iniciadas uma após a outra, cada uma com uma carta do valor base. Uma carta só entra em uma delas se a fundação anterior já tiver uma do mesmo valor.
osmosis-gist = reúna cada naipe no rastro do anterior
osmosis-kind = que seguem cada uma a anterior

refusal-osmosis-order = As fundações devem ser iniciadas em ordem.
refusal-osmosis-rank = Esse valor precisa estar antes na fundação anterior.
