line-bad-move = Jugada { $number }, «{ $move }»: { $cause }
