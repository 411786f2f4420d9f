new-menu = 玩法与难度
new-menu-variant = 玩法
new-menu-difficulty = 难度
new-menu-next-deal =
    点“新牌局”将{ $wish ->
       *[random] 随机发牌。
        [winnable] 发一局有解的牌。
        [easy] 发一局简单的牌。
        [medium] 发一局中等难度的牌。
        [hard] 发一局困难的牌。
    }
new-menu-looking = 正在寻找这样的牌局…
new-menu-still-looking = 还没有找到这样的牌局。搜索仍在继续，请稍后再点“新牌局”。
sibling-draw = 翻{ $count }张
sibling-suits =
    { $count ->
        [1] 单色
        [2] 双色
       *[other] { SPELL($count) }色
    }
sibling-cells = { $count }空当
sibling-vegas = 维加斯
sibling-classic = 经典
sibling-relaxed = 宽松
siblings-draw = 翻牌
siblings-suits = 花色
siblings-cells = 空当
