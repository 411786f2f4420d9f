solver-failed = Решатель остановился, не дав ответа.
solver-failed-because = Решатель остановился, не дав ответа. { $cause }
solver-thread-ended = Его поток завершился.
solver-closing = Baize закрывается.
