toolbar-new = 新牌局
toolbar-daily = 每日挑战
toolbar-more = 更多
toolbar-game = { $game }：打开游戏库
toolbar-tip = { $command }{ "  " }·{ "  " }{ $keys }
toolbar-menu-state =
    { $isOn ->
        [true] 开
       *[false] 关
    }
shortcut-key = { $key }
remark-undo-brings-back = 走第一步之前，可以用“撤销”找回刚才的对局。
remark-left-daily = 这是普通牌局。每日挑战的进度已保留。
remark-left-daily-for-resumed = 这是你未完成的{ $game }。每日挑战的进度已保留。
remark-left-brought = 导入的牌局已保留，可从“导入牌局”返回。
remark-no-code = 导入的牌局没有代码，可用“复制局面”得到它的文本。
remark-code-copied = 已复制{ $code }
remark-code = 本局的代码是{ $code }
status-deal = 牌局
status-deal-tip = 选择牌局
status-brought = 导入
status-daily = 每日挑战
status-daily-tip = 打开日历
status-assisted = 有辅助
status-house-rules = 自定规则
status-passes-left = 剩余轮数
status-redeals-left = 剩余重发
status-no-limit = 不限
daily-back-to-game = 返回{ $game }
finish-spoken = 胜局已定，按F自动完成。
pause-title = 已暂停
pause-note = 计时已停止，进度会一直保留。
pause-resume = 继续
win-title = 你赢了
win-figure-spoken = { $label }：{ $value }
win-spoken = { LIST($figures) }。
win-deal = 第{ $deal }局
win-another-game = 换个游戏
win-calendar = 日历
win-daily-streak =
    { $days ->
        [1] 新的连胜开始了
       *[other] 连胜{ $days }天
    }
win-daily-late = 事后补胜，不计入连胜
win-best =
    { $best ->
        [first] 首次赢得这款游戏
        [time] 用时创个人纪录
        [moves] 步数创个人纪录
       *[both] 用时和步数均创个人纪录
    }
win-tally = { $played }局{ $won }胜
win-streak = { $wins }连胜
