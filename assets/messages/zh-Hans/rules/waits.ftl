waits-subject =
    { $moves ->
        [cells] 把牌放入空当
        [pocket] 使用口袋
        [discards] 消除
        [tableau] 从牌阵收牌
       *[home] 收牌
    }
waits-rule =
    { $until ->
        [round-ends] 往牌阵中每放{ SPELL($round) }张牌算一个回合，直接收起的牌不计。只有在两个回合之间或牌库用完后，才能{ waits-subject }。
        [tableau-full] 所有位置都填满后才能{ waits-subject }，直到下一次翻牌为止。没有空位时不能翻牌。最后一张牌放好后，就不必再等。
        [all-placed] 牌库的牌全部放好后，才能{ waits-subject }。
       *[stock-empty] 牌库用完后，才能{ waits-subject }。
    }
waits-detail =
    { $until ->
        [round-ends] 每回合{ SPELL($round) }张
        [tableau-full] 先填满牌阵
        [all-placed] 先放好所有牌
       *[stock-empty] 先用完牌库
    }
waits-trait =
    { $until ->
        [round-ends] 每放{ SPELL($round) }张牌后
        [tableau-full] 牌阵填满后
        [all-placed] 所有牌放好后
       *[stock-empty] 牌库用完后
    }才能{ waits-subject }
waits-none-trait = 任何走法都无需等待
place-opens-later = 未开放
prompt-open =
    { $until ->
        [round-ends] 现在可以{ waits-subject }，直到你再往牌叠上放牌。
       *[tableau-full] 现在可以{ waits-subject }，直到你再次翻牌。
    }
prompt-round = 再放{ $count }张牌就可以{ waits-subject }。
refusal-not-yet =
    { $until ->
        [tableau-full] 所有位置都填满后
        [all-placed] 牌库的牌全部放好后
       *[stock-empty] 牌库用完后
    }才能{ waits-subject }。
refusal-round-not-over = 两个回合之间才能{ waits-subject }，请先再放{ $count }张牌。
refusal-tableau-is-full = 没有位置再放牌了，请先清除一些。
