awards-title = Trophées
awards-earned = Obtenus : { $done } sur { $goal }
awards-hidden = La collection est masquée
awards-hidden-help = Vos victoires y comptent quand même.
awards-show = Afficher la collection
awards-terms = Les trophées récompensent vos propres victoires : celles obtenues avec une aide qui voit toutes les cartes, ou avec plus de { SPELL($hints) } indices, ne comptent pas. Avec des règles maison, une victoire ne compte que pour les trophées Victoires et Doigts de fée.
awards-group =
    { $group ->
       *[wins] Victoires
        [variety] Variété
        [classics] Les classiques
        [skill] Adresse et chance
        [daily] Défis du jour
    }
awards-new =
    { COUNT($names) ->
        [one] Nouveau trophée : <b>{ $names }</b>
       *[other] Nouveaux trophées : <b>{ $names }</b>
    }
award-earned-on = Obtenu le { $date }
award-not-yet = Pas encore
award-progress = { $done } sur { $goal }

award-name =
    { $award ->
       *[first-win] Première victoire
        [full-deck] Paquet complet
        [house-of-cards] Château de cartes
        [hat-trick] Coup du chapeau
        [hot-streak] Main chaude
        [second-wind] Second souffle
        [handful] Une poignée
        [explorer] Exploration
        [globetrotter] Globe-trotteur
        [day-tripper] En excursion
        [full-house] Maison pleine
        [family-tree] Arbre généalogique
        [prospector] Chercheur d’or
        [locksmith] Passe-partout
        [mountaineer] Alpiniste
        [pharaoh] Pharaon
        [eight-legs] Huit pattes
        [open-sesame] Sésame, ouvre-toi
        [light-touch] Doigts de fée
        [flawless] Sans faute
        [lightning] Éclair
        [short-cut] Raccourci
        [deep-water] Grand bain
        [long-odds] Contre toute attente
        [daybreak] Aurore
        [seven-days] Sept jours
        [moonlighter] Clair de lune
        [triple-crown] Triple couronne
        [regular] Fidèle au poste
        [golden-month] Mois en or
    }

award-task =
    { $award ->
       *[first-win] Gagnez une partie.
        [full-deck] Gagnez { $goal } fois.
        [house-of-cards] Gagnez { $goal } fois.
        [hat-trick] Gagnez { $goal } fois de suite.
        [hot-streak] Gagnez { $goal } fois de suite.
        [second-wind] Gagnez une donne que vous aviez abandonnée.
        [handful] Gagnez à { $goal } jeux différents.
        [explorer] Gagnez à { $goal } jeux différents.
        [globetrotter] Gagnez à { $goal } jeux différents.
        [day-tripper] Terminez un parcours de la galerie.
        [full-house] Gagnez à { $goal } jeux d’une même famille.
        [family-tree] Gagnez dans { $goal } familles de jeux.
        [prospector] Gagnez { $goal } donnes de Klondike (3 cartes).
        [locksmith] Gagnez { $goal } donnes de FreeCell.
        [mountaineer] Gagnez { $goal } donnes de TriPeaks.
        [pharaoh] Gagnez { $goal } donnes de Pyramide.
        [eight-legs] Gagnez au Spider à quatre couleurs.
        [open-sesame] Gagnez aux Quarante Voleurs.
        [light-touch] Gagnez sans indice ni annulation.
        [flawless] Gagnez à { $goal } jeux différents sans indice ni annulation.
        [lightning] Gagnez au Klondike en moins de 3 minutes.
        [short-cut] Gagnez au FreeCell en 90 coups au plus.
        [deep-water] Gagnez à un jeu de 3 paquets ou plus.
        [long-odds] Gagnez à un jeu où moins d’une donne sur quatre est gagnable.
        [daybreak] Réussissez un défi du jour.
        [seven-days] Tenez une série de { $goal } jours.
        [moonlighter] Tenez une série de { $goal } jours.
        [triple-crown] Réussissez les { $goal } défis d’un même jour.
        [regular] Réussissez { $goal } défis du jour.
        [golden-month] Obtenez le badge d’or d’un mois.
    }
