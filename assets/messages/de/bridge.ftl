call-unknown = Diesen Aufruf gibt es nicht.
call-malformed = Fehlerhafter Aufruf von { $call }: { $cause }
call-crashed = In Baize ist ein Fehler aufgetreten: { $cause }
