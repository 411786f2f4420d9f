pairs-by-sum = 点数之和为{ $sum }
pairs-by-rank = 点数相同
pairs-by-near-rank = 点数相同或相连
pairs-by-suit = 花色相同
pairs-goal = 通过配对消除所有的牌。
pairs-goal-tableau = 通过配对消除，清空牌阵。别处剩下的牌不影响胜负。
pairs-rule =
    { $reach ->
        [touching] 两张可用的牌{ $match }，且横、竖或斜向相邻，即可消除。
        [line] 两张牌{ $match }，且在同一行或同一列，无论相隔多远都可消除。
       *[any] 任意两张可用的牌，只要{ $match }即可消除。
    }
pairs-ace-value = A算1点。
pairs-values = A算1点，J算11点，Q算12点，K算13点。
pairs-values-and-single = A算1点，J算11点，Q算12点，K算13点，所以{ $rank }可以单张消除。
pairs-gist =
    { $reach ->
        [touching] 配对相邻且
        [line] 配对同行或同列中
       *[any] 配对
    }{ $match }的牌{ $clears ->
        [peaks] ，清空三座山峰
        [pyramid] ，清空金字塔
        [pyramids] ，清空各座金字塔
       *[none] { "" }
    }
pairs-stock-stays-detail = 牌库不必清空
pairs-trait =
    { $reach ->
        [touching] 相邻且{ $match }的牌配对
        [line] 同行或同列中{ $match }的牌配对
       *[any] { $match }的牌配对
    }
outranked-rule = 只要另一叠的顶牌花色相同且点数更大，就可以消除这一叠的顶牌。A最大。
outranked-gist = 消除同花色中较小的牌，只留下A
outranked-trait = 消除同花色中较小的牌
goal-aces-left = 消除{ SPELL($aces) }张A以外的所有牌。
goal-aces-left-trait = 只剩A即获胜
score-aces-left = 每消除一张牌
goal-few-left = 不断消除，直到只剩{ count-cards }。
goal-few-left-trait = 可以剩下几张牌
score-few-left = 每消除一张牌
refusal-stays-discarded = 已消除的牌不能取回。
refusal-no-pairs = 此游戏不能配对。
refusal-not-a-pair =
    配对的两张牌{ $by ->
        [sum] 点数之和必须为{ $sum }。
        [near-rank] 点数必须相同或相连。
        [suit] 花色必须相同。
       *[rank] 点数必须相同。
    }
refusal-needs-a-partner =
    牌要成对消除，两张牌{ $by ->
        [sum] 点数之和须为{ $sum }。
        [near-rank] 点数须相同或相连。
        [suit] 花色须相同。
       *[rank] 点数须相同。
    }
refusal-not-touching = 两张牌必须横、竖或斜向相邻。
refusal-not-in-one-line = 两张牌必须在同一行或同一列。
refusal-not-outranked = 有同花色更大的牌露出时才能消除。A最大。
only-cover-rule = 一张牌若只被一张可用的牌压着，两者也可以配对。
only-cover-trait = 可与唯一压着它的牌配对
only-cover-strict-trait = 被压住的牌不能配对
