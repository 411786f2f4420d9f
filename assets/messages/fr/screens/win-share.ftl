win-share-unknown = Part gagnable inconnue
win-share-few-tried = Le solveur en gagne { $won } sur { $deals }
win-share-nearly-all = Presque toutes gagnables
win-share-very-few = Très peu sont gagnables
win-share-about = Environ { $percent } % gagnables
win-share-up-to = Jusqu’à { $most } % gagnables
win-share-at-least = Au moins { $least } % gagnables
win-share-between = De { $least } à { $most } % gagnables

win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
win-share-counts =
    { $rest ->
       *[neither] Sur { $deals } donnes, le solveur { win-share-won }.
        [lost] Sur { $deals } donnes, le solveur { win-share-won } et { win-share-lost }.
        [undecided] Sur { $deals } donnes, le solveur { win-share-won } et n’a pas pu en trancher { $undecided }.
        [both] Sur { $deals } donnes, le solveur { win-share-won }, { win-share-lost } et n’a pas pu en trancher { $undecided }.
    }
win-share-won =
    { $won ->
        [0] n’en a gagné aucune
       *[other] en a gagné { $won }
    }
win-share-lost =
    { $lost ->
        [one] en a prouvé { $lost } impossible
       *[other] en a prouvé { $lost } impossibles
    }
win-share-range = La part réelle est très probablement comprise entre { $least } % et { $most } %.
win-share-caution =
    { $hasChoices ->
       *[true] Le solveur voit toutes les cartes et peut reprendre ses coups : attendez-vous à en gagner moins.
        [false] Seule la donne décide : attendez-vous à en gagner autant.
    }
