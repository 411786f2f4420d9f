statistics-title = 统计
statistics-hidden = 统计已隐藏
statistics-hidden-help = 你的战绩仍在记录。
statistics-show = 显示统计
statistics-empty = 还没有对局
statistics-empty-help = 获胜，或放弃并另开一局时，该局才计入统计。
statistics-past-games = 历史对局
statistics-house-rules-apart = 自定规则的对局单独统计。
statistics-all-games = 全部游戏
statistics-house-rules = 自定规则
statistics-games = 游戏
statistics-with-house-rules = 使用自定规则
statistics-reset = 重置…
statistics-reset-all-title = 重置全部统计？
statistics-reset-title = 重置“{ $variant }”的统计？
statistics-reset-confirm = 重置
statistics-reset-warning = 这将永久删除{ $count }局历史对局。挑战日历和进行中的对局会保留。
statistics-reset-awards = 由这些对局获得的成就和标记也会一并清除。
statistics-game = 游戏
statistics-most-played = 最常玩
statistics-played = 局数
statistics-won = 胜局
statistics-win-rate = 胜率
statistics-rate = 胜率
statistics-percent = { $percent }%
statistics-streak = 连胜
statistics-best-streak = 最长连胜
statistics-best-time = 最短用时
statistics-fewest-moves = 最少步数
statistics-best-score = 最佳得分
statistics-best-timed-score = 最佳计时得分
statistics-clean-wins = 无提示无撤销的胜局
statistics-assisted-wins = 有辅助的胜局
statistics-bankroll = 余额
statistics-winnings = 净盈亏
chart-title = 胜局走势
chart-spans = 统计单位
chart-span =
    { $span ->
       *[days] 日
        [months] 月
        [years] 年
    }
chart-whole =
    最近{ $count }{ $span ->
       *[days] 天
        [months] 个月
        [years] 年
    }：{ chart-results }
chart-period = { $period }：{ chart-results }
chart-results =
    { $played ->
        [0] 没有对局
       *[other]
            { $assistedWins ->
                [0] { $played }局{ $won }胜
               *[other] { $played }局{ $won }胜，另有{ $assistedWins }局靠辅助获胜
            }
    }
chart-won = 获胜
chart-assisted = 有辅助
chart-not-won = 未胜
