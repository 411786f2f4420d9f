win-share-unknown = 有解比例未知
win-share-few-tried = 求解器{ $deals }局{ $won }胜
win-share-nearly-all = 几乎都有解
win-share-very-few = 极少有解
win-share-about = 约{ $percent }%有解
win-share-up-to = 至多{ $most }%有解
win-share-at-least = 至少{ $least }%有解
win-share-between = { $least }%～{ $most }%有解
win-share-account =
    { $hasRange ->
        [true] { win-share-counts }{ win-share-range }{ win-share-caution }
       *[false] { win-share-counts }{ win-share-caution }
    }
win-share-counts =
    在{ $deals }个牌局中，求解器{ win-share-won }{ $rest ->
       *[neither] 。
        [lost] ，证明{ $lost }局无解。
        [undecided] ，另有{ $undecided }局未能判定。
        [both] ，证明{ $lost }局无解，另有{ $undecided }局未能判定。
    }
win-share-won =
    { $won ->
        [0] 一局未赢
       *[other] 赢了{ $won }局
    }
win-share-range = 实际比例很可能在{ $least }%到{ $most }%之间。
win-share-caution =
    { $hasChoices ->
       *[true] 求解器能看到所有牌，还能撤销，所以你的胜率通常会低一些。
        [false] 胜负全由发牌决定，所以你的胜率也会差不多。
    }
