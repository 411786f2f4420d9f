kings-first-rule = Uma pilha vazia só aceita um rei, sozinho ou à frente de uma sequência. Mas, enquanto todos os reis estiverem no fundo de alguma pilha, ela aceita qualquer carta ou sequência.
kings-first-detail = reis primeiro nos espaços
kings-first-trait = qualquer carta preenche um espaço depois dos reis
refusal-kings-first = Só um rei pode preencher um espaço, até que todos estejam no fundo de uma pilha.

ends-at-base-rule = Nada vai sobre uma carta do valor base, e nenhuma sequência continua depois dela.
ends-at-base-trait = nada vai sobre o valor base
ends-nowhere-trait = as sequências não param no valor base
refusal-nothing-on-base = Nada pode ir sobre uma carta do valor base.
refusal-run-past-base = Uma sequência não pode passar do valor base.
