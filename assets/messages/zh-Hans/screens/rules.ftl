rules-screen-back = 返回{ $game }
rules-screen-house-rules = 自定规则…
rules-screen-keep-beside = 显示在牌桌旁
rules-screen-to-table = 前往牌桌
rules-screen-to-daily = 前往挑战
rules-screen-play =
    { $inProgress ->
        [true] 继续玩{ $game }
       *[false] 开始玩{ $game }
    }
rules-screen-with-house-rules = 你的自定规则：{ $rules }。
rules-screen-picture = { $game }的开局布局
rules-screen-aliases = 又名{ LIST($aliases, style: "narrow") }
rules-beside-title = { $game }的规则
rules-beside-close = 关闭规则
rules-screen-goal = 目标
rules-screen-set-up = 布局
rules-screen-how-to-play = 玩法
rules-screen-special = 特别之处
rules-screen-tips = 技巧
rules-screen-related =
    { $hasHouseRules ->
        [true] 相关游戏（标准规则）
       *[false] 相关游戏
    }
rules-screen-winnable =
    { $hasHouseRules ->
        [true] 有解牌局（标准规则）
       *[false] 有解牌局
    }
