good-play-about = 高手胜率约{ $percent }%
good-play-band =
    { $band ->
        [nearly-always] 高手几乎必胜
        [usually] 高手通常能赢
       *[even] 高手胜负各半
        [seldom] 高手有时能赢
        [rarely] 高手也很难赢
    }
good-play-length = { $moves }步
good-play-decider =
    { $decider ->
        [skill] 主要靠技巧
       *[both] 技巧加运气
        [luck] 主要靠运气
    }
good-play-heading =
    { $hasHouseRules ->
        [true] 难度参考（标准规则）
       *[false] 难度参考
    }
good-play-account = 根据不撤销、不看暗牌试玩{ $deals }局的结果估算，实际胜率可能在{ $least }%到{ $most }%之间。
