### The solver's thread has failed.

solver-failed = The solver stopped without an answer.
# $cause is a sentence: one of those below, or what the system said.
solver-failed-because = The solver stopped without an answer. { $cause }
solver-thread-ended = Its thread ended.
solver-closing = Baize is closing.
