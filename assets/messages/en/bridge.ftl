## A call from the page that could not be answered.

call-unknown = There is no such call.
# $call (String) - The call's name in the code.
# $cause - A whole sentence.
call-malformed = Bad call to { $call }: { $cause }
# $cause (String) - What the system said, in English.
call-crashed = Baize ran into a fault: { $cause }
