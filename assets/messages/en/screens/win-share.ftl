## The share of a game's deals that can be won, in a few words for its rules page.

win-share-unknown = Winnable share unknown
win-share-few-tried = Solver won { $won } of { $deals }
win-share-nearly-all = Nearly all winnable
win-share-very-few = Very few winnable
win-share-about = About { $percent }% winnable
win-share-up-to = Up to { $most }% winnable
win-share-at-least = At least { $least }% winnable
win-share-between = { $least }–{ $most }% winnable

## The paragraph beneath that. Its parts share its variables.

win-share-account =
    { $hasRange ->
        [true] { win-share-counts } { win-share-range } { win-share-caution }
       *[false] { win-share-counts } { win-share-caution }
    }
# $rest - Which counts besides $won are not nought.
win-share-counts =
    { $rest ->
       *[neither] Of { $deals } deals, the solver won { win-share-won }.
        [lost] Of { $deals } deals, the solver won { win-share-won } and proved { $lost } lost.
        [undecided] Of { $deals } deals, the solver won { win-share-won } and could not decide { $undecided }.
        [both] Of { $deals } deals, the solver won { win-share-won }, proved { $lost } lost and could not decide { $undecided }.
    }
win-share-won =
    { $won ->
        [0] none
       *[other] { $won }
    }
win-share-range = The true share is very likely between { $least }% and { $most }%.
win-share-caution =
    { $hasChoices ->
       *[true] The solver sees every card and can take moves back, so expect to win fewer.
        [false] The deal alone decides, so expect to win as many.
    }
