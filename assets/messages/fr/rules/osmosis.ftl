osmosis-first = Chaque fondation réunit une enseigne. La première accepte les cartes de la sienne dans n’importe quel ordre.
osmosis-others = Les autres s’ouvrent l’une après l’autre, chacune avec une carte de la valeur de base. Une carte ne peut y monter que si sa valeur figure déjà dans la fondation précédente.
osmosis-gist = chaque enseigne suit la précédente
osmosis-kind = qui suivent chacune la précédente
refusal-osmosis-order = Les fondations doivent s’ouvrir dans l’ordre.
refusal-osmosis-rank = Cette valeur doit d’abord figurer dans la fondation précédente.
