challenge-tier =
    { $tier ->
        [quick] 快速
        [hard] 困难
       *[main] 主挑战
    }
challenge-tier-long =
    { $tier ->
        [quick] 快速挑战
       *[hard] 困难挑战
    }
challenge-play =
    { $tier ->
        [quick] 快速挑战
        [hard] 困难挑战
       *[main] 主挑战
    }
challenge-named-card = { $card }
challenge-goal-cards = 收起{ LIST($cards) }
challenge-goal-rank = 收齐四张{ $rank }
challenge-goal-free = 让{ $card }露出来
challenge-goal-score = 得到{ $score }分
challenge-goal-run = 不翻牌连出{ $cards }张
challenge-goal-moves = 在{ $moves }步内收起{ $cards }张牌
challenge-goal-win-moves = 在{ $moves }步内获胜
challenge-goal-passes = 在牌库翻完{ SPELL($passes) }轮之内收起{ $cards }张牌
challenge-goal-win = 赢下本局
challenge-progress-home = 已收{ $done }/{ $needed }张
challenge-progress-free =
    { $left ->
        [0] 已露出
       *[other] 还压着{ $left }张
    }
challenge-progress-score = { $done }/{ $needed }分
challenge-progress-run = 已连出{ $done }/{ $needed }张
challenge-progress-moves = 还剩{ $left }步
challenge-goal-region = 目标
challenge-goal-spoken = 你的目标：{ $goal }。
challenge-progress-spoken = { $progress }。
challenge-met = 目标达成
challenge-met-spoken = 你达成了目标。
challenge-is-met = 目标已经达成。
challenge-lost-mark = 无法达成
challenge-lost = 目标已无法达成。
challenge-lost-why =
    { $why ->
        [moves] 剩余步数不够了。
        [passes] 牌库翻的轮数太多了。
       *[other] 从头再来仍可达成。
    }
challenge-no-solver = 求解器只以获胜为目标，而此挑战另有目标。
