calendar-title = 每日挑战
calendar-current-streak = 当前连胜
calendar-longest-streak = 最长连胜
calendar-days-won = 获胜天数
calendar-today = 今天
calendar-month-before = 上个月
calendar-month-after = 下个月
calendar-mark =
    { $mark ->
        [won] 当天获胜
        [late] 事后补胜
        [tried] 已尝试
        [missed] 已错过
       *[open] 尚未挑战
    }
calendar-day = { $date }，{ $game }：{ calendar-mark }
calendar-day-extras = { $day }。还赢了：{ LIST($tiers) }
calendar-chosen-day = 所选日期
calendar-chosen-today = 今天 · { $date }
calendar-level =
    { $level ->
        [gentle] 轻松
       *[moderate] 适中
        [tough] 棘手
    }
calendar-rules-of = { $game }的规则
calendar-challenges = 当天的挑战
calendar-moves = { $count }步
calendar-assisted = 有辅助
calendar-invitation-tried = 进度已为你保留。这个牌局有解。
calendar-invitation-today = 今天所有人玩的都是同一个牌局，保证有解。
calendar-invitation-past = 仍可补玩这一局，但不计入连胜。
calendar-invitation-extra =
    { $isTried ->
        [true] 进度已为你保留。从开局起，目标是可以达成的。
       *[false] 目标保证可以达成，并计入月度徽章。
    }
calendar-play = 开始
calendar-continue = 继续
calendar-play-again = 再玩一次
comparison-you = 你
comparison-solver = 求解器
comparison-moves = <b>{ $count }</b>步
comparison-matched = 你和求解器打成平手。
comparison-better = 你比求解器少用了{ $gap }步。
comparison-worse = 求解器能看到所有牌，比你少用{ $gap }步。
comparison-copy = 复制成绩
daily-result-title = Baize每日挑战，{ $date }
daily-result-moves = ♠ { $game }，{ $moves }步获胜（求解器：{ $solverMoves }步）
daily-result-assisted = 有辅助
daily-result-streak = 连胜{ $days }天
calendar-badges = 月度徽章
calendar-badge-name =
    { $badge ->
        [bronze] 铜徽章
        [silver] 银徽章
        [gold] 金徽章
       *[perfect] 完美徽章
    }
calendar-badge-earned = 荣获月度{ calendar-badge-name }
calendar-won-in-month =
    { $count ->
        [0] 每天三项挑战
       *[other] 当月已赢{ $count }项
    }
calendar-badge-next = 距{ calendar-badge-name }还差{ $count }项
calendar-badge-all = { $count }项挑战全部获胜
calendar-badge =
    { $isEarned ->
        [true] { calendar-badge-name }，已凭{ $count }项挑战获得
       *[false] { calendar-badge-name }，需赢得{ $count }项挑战
    }
