line-bad-move = Ход { $number }, «{ $move }». { $cause }
