call-unknown = Esa llamada no existe.
call-malformed = Llamada incorrecta a { $call }: { $cause }
call-crashed = Se produjo un error en Baize: { $cause }
