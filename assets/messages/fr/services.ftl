table-is-paused = La partie est en pause.
table-is-won = La partie est déjà gagnée.
table-cannot-finish = La partie ne peut pas encore se terminer automatiquement.
table-cannot-undo = Il n’y a rien à annuler.
table-cannot-redo = Il n’y a rien à rétablir.
table-off-the-solution = La partie ne suit pas une solution.
deal-number-out-of-range =
    { $hasNegatives ->
        [true] Un numéro de donne est un entier de 1 à { $most }, ou bien -1 ou -2.
       *[false] Un numéro de donne est un entier de 1 à { $most }.
    }
save-cursor-past-end = Le curseur d’annulation se trouve après le dernier coup.
set-aside-game-gone = Cette partie n’est plus mise de côté.

challenge-not-yet = Le défi du { $date } ne peut pas se jouer avant ce jour.
challenge-before-first = Les défis du jour commencent le { $date }.

record-not-found = Cette partie ne figure pas dans l’historique.
record-moves-not-kept = Les coups de cette partie n’ont pas été conservés.
record-moves-misfit = Les coups de cette partie ne correspondent pas à sa donne.
record-moves-do-not-win = Les coups de cette partie ne mènent pas à sa victoire.

code-too-much-text = Ce texte est trop long. Collez seulement le code de la donne.
code-unknown-game = Le jeu de ce code est mal écrit, ou vient d’une version plus récente de Baize.
code-not-found = Ce texte ne contient aucun code de donne. Un code ressemble à { $example }.
code-number-out-of-range = Le numéro de ce code n’est pas compris entre 1 et { $most }.
code-cut-short = Ce code est tronqué : deux lettres doivent suivre son numéro.
code-mistyped = Ce code contient une faute : ses deux dernières lettres ne correspondent pas au reste.
code-unknown-house-rules = Les règles maison « { $rules } » n’existent pas.
