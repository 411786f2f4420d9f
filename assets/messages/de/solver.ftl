solver-failed = Der Löser hat ohne Ergebnis abgebrochen.
solver-failed-because = Der Löser hat ohne Ergebnis abgebrochen. { $cause }
solver-thread-ended = Sein Thread wurde beendet.
solver-closing = Baize wird beendet.
