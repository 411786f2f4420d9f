goal-clear-stock-and-waste = 把所有牌都放到牌阵中，使牌库和废牌堆都清空。
goal-clear-stock-and-waste-trait = 清空牌库和废牌堆即获胜
score-clear-stock-and-waste = 牌阵每多一张牌
stock-to-circling-trait = 各叠会放回牌库底部
circling-fills = 有空位时，点击牌库会从左到右填补空位：先用废牌堆的牌，再用牌库的牌。
circling-turns = 没有空位而废牌堆空着时，会翻一张牌到废牌堆，这张牌可以接到牌阵中。
circling-gathers = 其余情况下，各叠不经洗牌放回牌库底部，之后按从右到左、每叠从底到顶的顺序再次发出。废牌堆的牌成为第一叠的开头，其他各叠由牌库发牌。
circling-gist = 让序列随牌库循环，越接越长
hint-circles =
    { $step ->
        [fill] 填补空位
        [turn] 翻一张牌到废牌堆
       *[gather] 把各叠放回牌库底部，重新发牌
    }
