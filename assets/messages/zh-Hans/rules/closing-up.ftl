closing-up-when =
    { $atOnce ->
        [true] 每走一步，
       *[false] 每次点击牌库，
    }
closing-up-rule =
    { closing-up-when }{ $closes ->
        [upwards] 所有牌都沿所在的列上移到头，新牌再按阅读顺序填入空位。牌库用完后，牌仍会上移。
        [last] 新牌会按阅读顺序就地填入空位。牌库用完后，则改为向左上方合拢。
       *[first] 所有牌都按阅读顺序向左上方合拢；牌库还有牌时，新牌会补在方阵末尾。
    }
closing-up-trait =
    { $closes ->
        [upwards] 牌沿列上移
        [last] 空位就地补牌
       *[first] 空位立即合拢
    }
