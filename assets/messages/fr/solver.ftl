solver-failed = Le solveur s’est arrêté sans réponse.
solver-failed-because = Le solveur s’est arrêté sans réponse. { $cause }
solver-thread-ended = Son fil d’exécution a pris fin.
solver-closing = Baize est en train de se fermer.
