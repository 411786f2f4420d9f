foundations-start-empty =
    { $foundations ->
        [1] La fondation, où l’on monte les cartes, est vide au départ.
       *[other] Les { count-foundations }, où l’on monte les cartes, sont vides au départ.
    }
foundations-start-with =
    { $foundations ->
        [1] La fondation commence avec { $starters }.
       *[other] Les { count-foundations } commencent avec { $starters }.
    }
foundations-some-start-with =
    { CAPITALISE(SPELL($started)) } des { count-foundations } { $started ->
        [one] commence
       *[other] commencent
    } avec { $starters }.
foundations-beak = La valeur du bec est la valeur de base, par laquelle les { count-foundations } doivent commencer. Les { SPELL($cards) } autres cartes de cette valeur y sont placées d’emblée.
foundations-dealt-base =
    { $started ->
        [1] Sa valeur est la valeur de base, par laquelle toutes les autres doivent aussi commencer.
       *[other] Toutes ont la même valeur, qui est la valeur de base.
    }

starter-card = { the-card }
starter-rank =
    { $count ->
        [1] { a-rank }
       *[other] { SPELL($count) } { plural-rank }
    }
starter-ranks = des { plural-rank }
starter-random =
    { $count ->
        [1] une carte au hasard
       *[other] { SPELL($count) } cartes au hasard
    }
starter-randoms = des cartes au hasard
starter-per-suit = { $starters }, une carte par enseigne

course-from-base = { $order }, depuis la valeur de base
course-from-rank = { $order }, à partir d’{ a-rank }
course-from-card = { $order }, à partir { FORM($card, article: "of") }
course-listed = { $order } ({ LIST($ranks, style: "narrow") })
course-first-to-last = { FORM($first, article: "of") } { FORM($last, article: "to") }
course-rank-to-rank = { $order }, { course-first-to-last }
course-card-to-rank = { $order }, { course-first-to-last }
course-repeated = { $course }, { count-times } de suite
course-for-each-suit = { $course }, à raison d’une par enseigne

foundations-build =
    { $place ->
        [first] Construisez { count-foundations } { $course }.
        [second]
            { $foundations ->
                [1] Construisez l’autre { $course }.
               *[other] Construisez les { SPELL($foundations) } autres { $course }.
            }
        [next]
            { $foundations ->
                [1] Construisez la suivante { $course }.
               *[other] Construisez les { SPELL($foundations) } suivantes { $course }.
            }
        [last]
            { $foundations ->
                [1] Construisez la dernière { $course }.
               *[other] Construisez les { SPELL($foundations) } dernières { $course }.
            }
       *[only] Construisez { the-foundations } { $course }.
    }
foundations-collect =
    { $foundations ->
        [1]
            { $place ->
                [only] La fondation n’accepte
                [first] La première fondation n’accepte
                [next] La suivante n’accepte
               *[other] La dernière n’accepte
            }
       *[other]
            { $place ->
                [only] Les fondations n’acceptent
                [first] Les { SPELL($foundations) } premières fondations n’acceptent
                [next] Les { SPELL($foundations) } suivantes n’acceptent
               *[other] Les { SPELL($foundations) } dernières n’acceptent
            }
    } que les { plural-rank }{ $isOneEach ->
        [true] , une carte chacune.
       *[false] .
    }
foundations-complete-at =
    { $isOnly ->
        [true] Elle est complète à { count-cards }.
       *[false] Chacune est complète à { count-cards }.
    }
foundations-meet = Les deux fondations d’une enseigne se partagent ses cartes, et peuvent se rejoindre à n’importe quelle valeur.
foundations-clock-face = Les fondations forment un cadran. Construisez chacune { $order } jusqu’à ce que sa carte du dessus indique son heure : l’as pour une heure, le valet pour onze heures, la dame pour midi. L’as se pose sur le roi.
foundations-choose-any = La première carte que vous montez sur une fondation peut être n’importe laquelle.
foundations-choose-from =
    { $source ->
        [reserve] Votre premier coup doit monter sur une fondation la carte de la réserve de votre choix.
       *[tableau] Votre premier coup doit monter sur une fondation la carte du tableau de votre choix.
    }
prompt-choose-base =
    { $source ->
        [reserve] Montez une carte de la réserve : sa valeur ouvrira toutes les fondations.
        [tableau] Montez une carte du tableau : sa valeur ouvrira toutes les fondations.
       *[any] La première carte montée fixe la valeur qui ouvre toutes les fondations.
    }
foundations-chosen-base = Sa valeur devient la valeur de base, par laquelle chaque fondation doit commencer.
foundations-chosen-then-dealt = Chaque pile vide reçoit alors une carte de la pioche.

foundations-any =
    { $foundations ->
        [1] la fondation
       *[other] l’une des fondations
    }
foundations-either-way =
    Jouez une carte sur { foundations-any } si sa valeur est juste au-dessus ou au-dessous de celle qui s’y trouve{ $suits ->
        [any] , quelle que soit son enseigne
        [color] { " " }et qu’elle est de même couleur
       *[other] , { $order }
    } : { $example }.
foundations-any-starts = Toute carte peut ouvrir une fondation vide.
foundations-dead-kings = Rien ne se joue sur un roi, pas même une dame : seule une carte de la pioche peut le recouvrir.

take-back-never = Une carte montée sur une fondation y reste.
take-back-rule =
    La carte du dessus d’une fondation peut { $reachesPlay ->
        [true] être rejouée partout où elle se place
       *[false] passer sur une autre qui l’accepte
    }{ $when ->
        [above-starter] , sauf si c’est la première.
        [above-dealt] , sauf si elle y a été distribuée.
        [once-stock-is-empty] , mais seulement une fois la pioche vide.
       *[always] .
    }
take-back-between = Quand une fondation montante et une descendante se rejoignent, les cartes peuvent passer de l’une à l’autre.

take-back-never-trait = les cartes restent sur les fondations
take-back-always-trait = les cartes peuvent quitter les fondations
take-back-above-starter-trait = les cartes peuvent quitter une fondation, sauf la première
take-back-above-dealt-trait = les cartes peuvent quitter une fondation, sauf celle de départ
take-back-once-stock-is-empty-trait = les cartes peuvent quitter les fondations une fois la pioche vide

foundations-gist = garnissez { count-foundations } sans empiler
foundations-steps-gist = comptez par un, deux, trois et quatre
foundations-either-way-gist =
    { $clears ->
        [peaks] videz trois pics par valeurs voisines
        [pyramid] videz une pyramide par valeurs voisines
        [pyramids] videz les pyramides par valeurs voisines
       *[none] enchaînez les valeurs voisines
    }
foundations-dead-kings-detail = les rois bloquent
foundations-wrap-detail = roi et as voisins
foundations-two-way-detail = fondations à deux sens

foundations-none-trait = pas de fondation
foundations-trait = fondations { $kinds }
foundations-counted-trait = { count-foundations } { $kinds }
foundations-mixed-trait = { count-foundations } : certaines { $kinds }
foundations-others-trait = { $first }, d’autres { $rest }
foundations-kind-built = { $course }
foundations-kind-collecting = pour les { plural-rank } uniquement
foundations-kind-from =
    { $base ->
        [dealt] { $order }, à partir d’une valeur distribuée
        [chosen] { $order }, à partir d’une valeur de votre choix
        [tableau] { $order }, à partir d’une carte choisie au tableau
        [reserve] { $order }, à partir d’une carte choisie dans la réserve
        [each] { $order }, à partir d’une carte au hasard
       *[any] { $order }, à partir de n’importe quelle carte
    }
foundations-own-starters-trait = { count-foundations }, chacune avec sa propre carte de départ
foundations-start-empty-trait = les fondations sont vides au départ
foundations-some-started-trait =
    { $foundations ->
        [one] une fondation déjà ouverte
       *[other] { count-foundations } déjà ouvertes
    }
foundations-all-started-trait = les { plural-rank } commencent sur les fondations
foundations-dead-kings-trait = rien ne se pose sur un roi
foundations-live-kings-trait = une dame se pose sur un roi

refusal-stays-home = Dans ce jeu, les cartes ne redescendent pas des fondations.
refusal-starter-stays = La première carte d’une fondation y reste.
refusal-dealt-card-stays = La carte distribuée sur cette fondation y reste.
refusal-stays-until-stock-is-empty = Les cartes ne quittent les fondations qu’une fois la pioche vide.
refusal-base-card-first =
    Montez d’abord une carte { $source ->
        [reserve] de la réserve
       *[tableau] du tableau
    } : sa valeur ouvrira toutes les fondations.
refusal-foundation-full = Cette fondation est complète.
refusal-foundation-misfit = Pour ouvrir cette fondation, il faut { $wanted }.
refusal-suit-has-its-piles = Aucune autre de ces fondations ne peut être à { $suit }.
refusal-dead-king = Rien ne se joue sur un roi.
