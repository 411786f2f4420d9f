call-unknown = Essa chamada não existe.
call-malformed = Chamada inválida a { $call }: { $cause }
call-crashed = O Baize encontrou uma falha: { $cause }
