solver-failed = O solucionador parou sem dar resposta.
solver-failed-because = O solucionador parou sem dar resposta. { $cause }
solver-thread-ended = A execução dele foi encerrada.
solver-closing = O Baize está sendo fechado.
