zone-name =
    { $zone ->
        [corners] 四角
        [sides] 四边
        [row-ends] 各行两端
        [top-row] 顶行
        [second-row] 第二行
        [third-row] 第三行
        [bottom-row] 底行
       *[waste] 废牌堆
    }
zone-pile =
    { $zone ->
        [corners] 角上的牌叠
        [sides] 边上的牌叠
        [row-ends] 行端的牌叠
        [top-row] 顶行的牌叠
        [second-row] 第二行的牌叠
        [third-row] 第三行的牌叠
       *[bottom-row] 底行的牌叠
    }
zone-range = ，第{ $first }至{ $last }叠为{ $zone }
zone-listed = ，第{ LIST($numbers, style: "narrow") }叠为{ $zone }
zones-set-up = 其中{ LIST($zones, type: "unit") }。
zone-from = { $pile }只接受来自{ $source }的牌。
zone-sends-home = 只有{ $zone }的牌可以移到收牌区。
zone-barred = 第一次重发之前，{ $zone }的牌不能移到从{ $rank }开始的收牌堆。
zone-refills = { $pile }空了之后，会立即从{ $sources }补牌。
zone-spaces = 没有自动补牌的空位，可以放任何允许移到那里的牌。
zone-opens = { $pile }空了之后可以放任意牌，其他空位不能再放牌。
zones-climb-detail = 逐行上移
zones-trait = { $zones }有特殊规则
zones-none-trait = 各叠规则相同
refusal-wrong-zone = { $pile }只接受来自{ $source }的牌。
refusal-zone-stays-empty = 只有{ $pile }空了之后可以再放牌。
refusal-zone-keeps = 只有{ $zone }的牌可以移到收牌区。
refusal-zone-barred = 第一次重发之前，{ $zone }的牌不能移到从{ $rank }开始的收牌堆。
cells-from-waste = 每个空当可以暂存一张来自废牌堆的牌，需要时再取出。
reserve-capped-set-up = 最后一叠横压在其他各叠上。
reserve-capped = 横压在上面的那一叠用完后，其他各叠才可用。
reserve-fills-no-space = 备牌不能用来填空位。
caption-from-waste = 限废牌堆
refusal-cell-from-waste = 空当只能放来自废牌堆的牌。
refusal-reserve-fills-no-space = 备牌不能用来填空位。
