sequence-suits =
    { $suits ->
        [suit] 同花色
        [alternate] 红黑交替
        [color] 同颜色
        [other-suit] 不同花色
       *[any] 不限花色
    }
sequence-ranks =
    { $ranks ->
        [down] 递减
        [up] 递增
        [either] 递增或递减
        [same] 同点数
       *[any] 任意点数
    }
sequence = { sequence-suits }{ sequence-ranks }
sequence-by-steps = { sequence-suits }每次{ sequence-ranks }{ $step }点
sequence-equal-rank = 同点数
sequence-example =
    { $suits ->
        [suit] { $card }上可以接黑桃{ LIST($fitting, type: "disjunction") }
        [alternate] 黑色的{ $rank }上可以接红色的{ LIST($fitting, type: "disjunction") }
        [color] 黑色的{ $rank }上可以接黑色的{ LIST($fitting, type: "disjunction") }
        [other-suit] { $card }上可以接黑桃以外的{ LIST($fitting, type: "disjunction") }
       *[any] { $rank }上可以接任意花色的{ LIST($fitting, type: "disjunction") }
    }
sequence-example-equal-rank = 9上可以接另一张9
sequence-wraps-both-ways = K与A首尾相连，可以互接。
sequence-does-not-wrap = K与A不相连。
sequence-wraps-down = A上可以接K。
sequence-wraps-up = K上可以接A。
sequence-wraps-trait = K与A相连
sequence-does-not-wrap-trait = K与A不相连
