goal-court-frame = Placez tous les rois, dames et valets sur le pourtour de la grille, et retirez toutes les autres cartes.
goal-court-frame-trait = on gagne quand il ne reste que les figures
score-court-frame = chaque carte retirée et chaque figure placée
court-frame-grid = une grille vide de quatre rangées et quatre colonnes
court-frame-rule = Chaque carte piochée va sur une case vide, et n’en change jamais. Il faut un coin à un roi, une case du milieu de la rangée du haut ou du bas à une dame, et une case du milieu de la colonne de gauche ou de droite à un valet. Les autres cartes vont n’importe où.
court-frame-lost = Si une figure trouve toutes ses cases prises, la partie est perdue.
court-frame-discards = Retirez un dix seul, ou deux cartes qui totalisent 10. L’as vaut 1. Les figures ne partent jamais.
court-frame-gist = encadrez la grille de figures, et retirez le reste par sommes de 10
hint-places-court = Met { the-card } à sa place
hint-leaves-room = Pose { the-card } en laissant le plus de place aux figures
refusal-court-place =
    { $court ->
        [king] Un roi doit aller dans un coin.
        [queen] Une dame doit aller au milieu de la rangée du haut ou du bas.
       *[jack] Un valet doit aller au milieu de la colonne de gauche ou de droite.
    }
