call-unknown = Такого вызова нет.
call-malformed = Неверный вызов { $call }. { $cause }
call-crashed = В Baize произошёл сбой: { $cause }
