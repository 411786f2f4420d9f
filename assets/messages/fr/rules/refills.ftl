refill-source =
    { $source ->
        [right] la pile de droite
        [reserve] la réserve
        [tallest-reserve] la plus haute pile de la réserve
        [hand] votre main
        [waste] la défausse
       *[stock] la pioche
    }
refill-sources = { $first } ou, à défaut, { $rest }
refill-subject =
    { $place ->
        [reserve] Sa place
       *[tableau] Une pile vide
    }
refill-rule = { refill-subject } est aussitôt regarnie depuis { $sources }.
refill-rule-with-cards = { refill-subject } reçoit aussitôt { count-cards } depuis { $sources }.
refill-from-right = { refill-subject } reçoit aussitôt la suite qui termine la pile de droite, ce qui peut vider celle-ci à son tour.
refill-tie = À égalité, la plus à gauche l’emporte.
refill-draws-packet = On pioche pour cela comme d’habitude, et on prend la dernière carte retournée.
refill-skims-aces = Un as qui s’y trouve va droit à une fondation, et une autre carte le remplace.
refill-until-placing = Cela cesse pour de bon dès que vous posez vous-même une carte sur le tableau.

refill-detail = vides regarnis
refill-trait = les piles vides se regarnissent depuis { $sources }
refill-none-trait = les piles vides ne se regarnissent pas seules

refusal-stock-refills-only = La pioche ne sert qu’à regarnir les piles vides, et le fait toute seule.
