line-bad-move = Jogada { $number }, “{ $move }”: { $cause }
