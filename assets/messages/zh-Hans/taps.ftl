tap-no-card = 这张牌不在牌桌上。
tap-nowhere = { $card }无处可放。
tap-no-neighbour =
    要放上收牌堆，须与其顶牌{ $suits ->
        [color] 颜色相同，且
        [suit] 花色相同，且
        [alternate] 颜色不同，且
        [other-suit] 花色不同，且
       *[any] { "" }
    }点数相差1。
