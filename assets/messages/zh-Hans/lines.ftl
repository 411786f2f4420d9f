line-bad-move = 第{ $number }步“{ $move }”：{ $cause }
