goal-court-frame = 把所有K、Q、J摆在方阵四周，并消除其余的牌。
goal-court-frame-trait = 只剩人头牌即获胜
score-court-frame = 每消除一张牌或摆好一张人头牌
court-frame-grid = 四行四列的空方阵
court-frame-rule = 每张翻出的牌都要放入一个空位，之后不能再挪动。K放四角，Q放顶行或底行的中间两格，J放最左或最右一列的中间两格，其他牌可以随意放。
court-frame-lost = 如果翻出的人头牌已无位置可放，本局就输了。
court-frame-discards = 10可以单张消除，点数之和为10的两张牌可以一起消除。A算1点。人头牌不能消除。
court-frame-gist = 用人头牌围住方阵，其余的牌凑10消除
hint-places-court = 让{ $card }就位
hint-leaves-room = { $card }放在这里，给人头牌留的余地最大
refusal-court-place =
    { $court ->
        [king] K必须放在角上。
        [queen] Q必须放在顶行或底行的中间。
       *[jack] J必须放在最左或最右一列的中间。
    }
