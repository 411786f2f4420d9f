line-bad-move = Zug { $number }, „{ $move }“: { $cause }
