solver-failed = El solucionador se detuvo sin dar respuesta.
solver-failed-because = El solucionador se detuvo sin dar respuesta. { $cause }
solver-thread-ended = Su hilo de ejecución terminó.
solver-closing = Baize se está cerrando.
