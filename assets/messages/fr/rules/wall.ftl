goal-throne = Percez la muraille et les postes qui la suivent, et prenez le trône.
goal-throne-trait = on gagne en prenant le trône
score-throne = chaque cible prise
stock-to-attackers-trait = la pioche distribue des mains de trois
shape-wall = une muraille devant sept postes et un trône
wall-set-up = Tout en haut se trouve le trône, formé des deux rois de pique. En dessous viennent trois postes hauts de deux cartes visibles, et quatre postes bas de trois cartes cachées. Devant eux se dresse la muraille : six rangées de huit et sept cartes en alternance, posées comme des briques.
wall-stock-set-up = Les 39 cartes restantes forment la pioche, face cachée. Les trois premières sont aussitôt distribuées : c’est votre main.
wall-attacks = Attaquez une cible exposée avec une, deux ou trois cartes de votre main : désignez-les, puis la cible. Si leur somme dépasse sa force, elles sont retirées avec elle. L’as vaut 1, le valet 11, la dame 12 et le roi 13. Chaque cible exposée affiche sa force ; la désigner seule lance l’attaque avec le minimum nécessaire.
wall-bricks = Une carte de la muraille est exposée si elle est dans la rangée du bas, ou si une case qui la touche, dans sa rangée ou celle du dessous, est vide. Sa force est sa valeur, plus celles des cartes de la muraille qui la touchent encore dans la rangée du dessus. Une carte au bout de la troisième ou de la cinquième rangée y ajoute celle du bout, deux rangées plus haut.
wall-posts = Un poste bas est exposé dès qu’est tombée l’une des deux cartes de la muraille juste en dessous, ou un poste bas voisin. Un poste haut est exposé dès qu’est tombé l’un des deux postes bas juste en dessous, ou un poste haut voisin. Le trône est exposé quand les trois postes hauts sont tombés. La force d’un poste ou du trône est la somme de ses cartes.
wall-hidden-posts = Vous pouvez attaquer un poste caché avec n’importe quelles cartes ; le désigner seul engage toute votre main. Si l’attaque échoue, elles sont perdues quand même, et le poste se retourne.
wall-stock = Utiliser la pioche jette le reste de votre main et distribue trois nouvelles cartes. Cela se fait aussi dès que la main est vide. Vous ne parcourez la pioche qu’une fois.
wall-score = Vous marquez la force de chaque cible prise.
wall-gist = percez une muraille avec des mains de trois cartes, jusqu’au trône

tally-strength =
    { $strength ->
        [hidden] {"?"}
       *[other] { $strength }
    }
tally-strength-spoken =
    { $strength ->
        [hidden] cible exposée, force inconnue
       *[other] cible exposée, force { $strength }
    }

refusal-not-an-attack = Attaquez une seule cible avec des cartes de votre main.
refusal-target-is-shielded = Cette cible n’est pas encore exposée.
refusal-too-weak = L’attaque doit totaliser plus de { $strength }.
