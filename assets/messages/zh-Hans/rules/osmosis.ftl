osmosis-first = 每个收牌堆收一种花色。第一堆可以按任意顺序收同花色的牌。
osmosis-others = 其他各堆依次开启，都从起始点数的牌开始。只有前一堆里已有同点数的牌，才能把一张牌收进来。
osmosis-gist = 每种花色跟着前一种收牌
osmosis-kind = 各自跟随前一堆
refusal-osmosis-order = 收牌堆必须依次开启。
refusal-osmosis-rank = 前一个收牌堆里要先有这个点数。
