win-share-unknown = Доля решаемых неизвестна
win-share-few-tried = Решатель выиграл { $won } из { $deals }
win-share-nearly-all = Решаемы почти все
win-share-very-few = Решаемых очень мало
win-share-about = Решаемо около { $percent }%
win-share-up-to = Решаемо до { $most }%
win-share-at-least = Решаемо не менее { $least }%
win-share-between = Решаемо { $least }–{ $most }%
win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
win-share-counts =
    Из { $deals } { $deals ->
        [one] расклада
       *[other] раскладов
    } решатель { win-share-won }{ $rest ->
       *[neither] .
        [lost] , а для { $lost } доказал, что решения нет.
        [undecided] , а для { $undecided } не нашёл ответа.
        [both] , для { $lost } доказал, что решения нет, а для { $undecided } не нашёл ответа.
    }
win-share-won =
    { $won ->
        [0] не выиграл ни одного
       *[other] выиграл { $won }
    }
win-share-range = Истинная доля, скорее всего, от { $least }% до { $most }%.
win-share-caution =
    { $hasChoices ->
       *[true] Решатель видит все карты и может отменять ходы, так что у вас побед будет меньше.
        [false] Всё решает расклад, так что у вас побед будет столько же.
    }
