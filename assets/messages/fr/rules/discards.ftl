pairs-by-sum = totalisant { $sum }
pairs-by-rank = de même valeur
pairs-by-near-rank = de valeurs égales ou voisines
pairs-by-suit = de même enseigne
pairs-goal = Retirez toutes les cartes en formant des paires.
pairs-goal-tableau = Videz le tableau en retirant des paires. Les cartes restées ailleurs ne comptent pas.
pairs-rule =
    { $reach ->
        [touching] Retirez deux cartes libres { $match } qui se touchent, par un côté ou par un coin.
        [line] Retirez deux cartes { $match } situées dans la même rangée ou la même colonne, quelle que soit leur distance.
       *[any] Retirez deux cartes libres { $match }.
    }
pairs-ace-value = L’as vaut 1.
pairs-values = L’as vaut 1, le valet 11, la dame 12 et le roi 13.
pairs-values-and-single = L’as vaut 1, le valet 11, la dame 12 et le roi 13 : { a-rank } se retire donc sans partenaire.

pairs-gist =
    { $clears ->
        [peaks] videz trois pics par paires
        [pyramid] videz une pyramide par paires
        [pyramids] videz les pyramides par paires
       *[none] retirez des paires
    } { $reach ->
        [touching] contiguës { $match }
        [line] alignées { $match }
       *[any] { $match }
    }
pairs-stock-stays-detail = pioche facultative
pairs-trait =
    { $reach ->
        [touching] des paires contiguës { $match }
        [line] des paires { $match } dans une rangée ou une colonne
       *[any] des paires { $match }
    }

outranked-rule = Retirez la carte du dessus d’une pile dès qu’une carte plus forte de même enseigne est au sommet d’une autre. L’as est la plus forte.
outranked-gist = retirez les plus faibles de chaque enseigne, et gardez les as
outranked-trait = les cartes dominées sont retirées

goal-aces-left = Retirez toutes les cartes sauf les { SPELL($aces) } as.
goal-aces-left-trait = on gagne quand il ne reste que les as
score-aces-left = chaque carte retirée
goal-few-left = Retirez tout sauf { count-cards }.
goal-few-left-trait = il peut rester quelques cartes
score-few-left = chaque carte retirée

refusal-stays-discarded = Les cartes retirées ne reviennent pas.
refusal-no-pairs = On ne forme pas de paires dans ce jeu.
refusal-not-a-pair =
    { $by ->
        [sum] Une paire doit totaliser { $sum }.
        [near-rank] Une paire doit être de valeurs égales ou voisines.
        [suit] Une paire doit être de même enseigne.
       *[rank] Une paire doit être de même valeur.
    }
refusal-needs-a-partner =
    { $by ->
        [sum] Les cartes partent par paires totalisant { $sum }.
        [near-rank] Les cartes partent par paires de valeurs égales ou voisines.
        [suit] Les cartes partent par paires de même enseigne.
       *[rank] Les cartes partent par paires de même valeur.
    }
refusal-not-touching = Les deux cartes doivent se toucher, par un côté ou par un coin.
refusal-not-in-one-line = Les deux cartes doivent être dans la même rangée ou la même colonne.
refusal-not-outranked = Une carte ne part que si une plus forte de son enseigne est visible. L’as est la plus forte.

only-cover-rule = Une carte peut aussi faire paire avec une carte libre posée sur elle, si aucune autre ne la recouvre.
only-cover-trait = une carte peut faire paire avec la seule qui la couvre
only-cover-strict-trait = une carte couverte ne fait jamais paire
