cells-free = { SPELL($count) }个空当
cells-counted = { SPELL($count) }个空当
cells-for-cards =
    { $capacity ->
        [unlimited] { SPELL($count) }个不限张数的空当
       *[other] { SPELL($count) }个最多放{ SPELL($capacity) }张牌的空当
    }
cells-for-rank =
    { $capacity ->
        [1] { SPELL($count) }个只放一张{ $rank }的空当
        [unlimited] { SPELL($count) }个专放{ $rank }、不限张数的空当
       *[other] { SPELL($count) }个最多放{ SPELL($capacity) }张{ $rank }的空当
    }
cells-start-empty = 有{ $cells }，开局时没有牌。
cells-start-with-cards = 有{ $cells }，开局时共放有{ count-cards }。
cells-start-full = 有{ $cells }，开局时各放一张牌。
cells-start-part-full = 有{ $cells }，开局时其中{ SPELL($cards) }个各放一张牌。
cells-free-rule = 每个空当可以暂存任意一张牌，需要时再取出。
cells-stack-rule = 牌只能逐张进出空当，且只有顶牌可用。
cells-detail = { SPELL($count) }个空当
cells-dealt-trait = { $cells }，开局放有{ count-cards }
cells-none-trait = 没有空当
refusal-cell-full = 这个空当已满。
refusal-wrong-cell-rank = 那里只能放{ $rank }。
place-pocket = 口袋
pocket-set-up = 有一个叫作“口袋”的空当，开局时没有牌。
pocket-rule = 口袋空着时，可以放入一张牌或一组序列。之后可以把它们全部或顶部的几张移回牌阵，也可以收起顶牌。口袋里不能接牌。
pocket-detail = 有口袋
pocket-trait = 有口袋，可放一张牌或一组序列
refusal-pocket-in-use = 口袋清空后才能再放牌。
