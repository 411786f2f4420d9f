line-bad-move = Coup { $number }, « { $move } » : { $cause }
