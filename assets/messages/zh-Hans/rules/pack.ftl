pack-size = { SPELL($decks) }副牌，共{ $cards }张
pack-suits =
    { $suits ->
        [1] 只有黑桃
        [2] 只有黑桃和红桃
        [3] 只有黑桃、红桃和梅花，黑桃数量加倍
       *[other] 四种花色齐全
    }
pack-set-up = 使用{ pack-size }。
pack-set-up-fewer-suits = 使用{ pack-size }，{ pack-suits }。
pack-the-card = { $card }
pack-one-card = 一张{ $card }
pack-whole-suit = 所有{ $suit }
pack-whole-rank = 所有{ $rank }
pack-set-aside = 其中去掉{ $cards }。
pack-microsoft-deals = 牌局编号与微软空当接龙一致，编号相同，发的牌就相同。
pack-suits-detail =
    { $suits ->
        [1] 只有黑桃
       *[other] { SPELL($suits) }种花色
    }
pack-decks-trait = { SPELL($decks) }副牌
pack-set-aside-trait = 去掉{ $cards }
pack-whole-trait = 不去掉任何牌
