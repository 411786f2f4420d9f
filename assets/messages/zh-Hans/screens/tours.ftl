tour-name =
    { $tour ->
       *[klondike] 淘金之路
        [golf] 上上下下
        [cells] 空当之间
        [pairs] 成双成对
        [spider] 深入蛛网
        [yukon] 极北之地
    }
tour-about =
    { $tour ->
       *[klondike] 同样的布局，牌库越来越苛刻。
        [golf] 大1或小1，轻快的短局。
        [cells] 全是明牌，留一点余地给思考。
        [pairs] 一对一对清空牌桌。
        [spider] 从一种花色到四种花色。
        [yukon] 没有牌库，任何明牌都能移动。
    }
tour-stop =
    { $game ->
       *[klondike] 从这里开始：每次翻一张，不限轮数。
        [klondike-draw-3] 改为每次翻三张，多数牌就够不着了。
        [klondike-turn-three] 玩法相同，但牌库只能翻三轮。
        [klondike-vegas] 每次一张，只翻一轮，用虚拟币计输赢。
        [tripeaks] 从这里开始：连出大1或小1的牌，清空三座山峰。
        [relaxed-golf] 改为七列，全是明牌。
        [golf] 玩法相同，但K与A不再相连。
        [black-hole] 没有牌库：整副牌必须一气连完。
        [freecell] 从这里开始：四个空当，几乎每局都有解。
        [bakers-game] 布局相同，但必须按同花色接牌。
        [eight-off] 空当增至八个，但空位只能放K。
        [seahaven-towers] 回到四个空当，换成十叠较短的牌。
        [relaxed-pyramid] 从这里开始：两张凑成13，直到清空金字塔。
        [pyramid] 这回连牌库也要清空。
        [monte-carlo] 在会合拢的方阵中，配对相邻的同点数牌。
        [nestor] 仍是同点数配对，从八列明牌的末端取牌。
        [spider-1-suit] 从这里开始：全是黑桃，排出八组K到A。
        [spider-2-suits] 加入红桃。只有同花色序列能一起移动。
        [relaxed-spider] 四种花色齐全，但有空列也能发牌。
        [spider] 正宗玩法：填满空位才能发牌。
        [moosehide] 从这里开始：递减接牌，花色不同即可。
        [yukon] 这回必须红黑交替。
        [alaska] 按同花色接牌，递增递减都行。
        [russian-solitaire] 同花色且只能递减，有解的牌局很少。
    }
