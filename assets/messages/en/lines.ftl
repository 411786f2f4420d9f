# $move (String) - As it was written, such as "t1-f1".
# $cause - A whole sentence.
line-bad-move = Move { $number }, "{ $move }": { $cause }
