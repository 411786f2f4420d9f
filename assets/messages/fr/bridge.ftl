call-unknown = Cet appel n’existe pas.
call-malformed = Appel incorrect à { $call } : { $cause }
call-crashed = Baize a rencontré une erreur : { $cause }
