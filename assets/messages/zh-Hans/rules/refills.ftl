refill-source =
    { $source ->
        [right] 右边一叠
        [reserve] 备牌区
        [tallest-reserve] 最厚的一叠备牌
        [hand] 手牌
        [waste] 废牌堆
       *[stock] 牌库
    }
refill-sources = { $first }（其次是{ $rest }）
refill-subject =
    { $place ->
        [reserve] 它留下的位置
       *[tableau] 牌阵中的空位
    }
refill-rule = { refill-subject }会立即从{ $sources }补牌。
refill-rule-with-cards = { refill-subject }会立即从{ $sources }补{ count-cards }。
refill-from-right = { refill-subject }会立即由右边一叠顶部的序列补上，那一叠也可能因此变空。
refill-tie = 张数相同时取左边的。
refill-draws-packet = 此时牌库照常翻牌，取最后翻出的那张。
refill-skims-aces = 其中若有A，会直接放入收牌区，另补一张。
refill-until-placing = 你第一次自己往牌阵中放牌之后，就不再自动补牌。
refill-detail = 空位自动补牌
refill-trait = 空位自动从{ $sources }补牌
refill-none-trait = 空位不会自动补牌
refusal-stock-refills-only = 牌库只用来自动填补空位。
