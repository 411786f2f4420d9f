history-title = 历史对局
history-all-games = 全部游戏
history-all-results = 全部
history-empty = 还没有对局
history-no-match = 没有符合条件的对局
history-empty-help = 获胜或放弃的每一局都会保留，可供复盘、回放或重玩。
history-game = 游戏
history-ended = 结束时间
history-result = 结果
history-moves = 步数
history-time = 用时
history-actions = 操作
history-deal = 第{ $deal }局
history-brought = 导入的牌局
history-daily = 每日挑战，{ $date }
history-outcome =
    { $won ->
        [true] 获胜
       *[false] 未胜
    }
history-assisted = 有辅助
history-old-score = 旧版计分
history-old-score-tip = 由旧版Baize计分，不计入最高分
history-not-banked = 未入账
history-not-banked-tip = 自定规则的对局、自创游戏、导入的牌局和有辅助对局的盈利不计入余额
history-watch = 回放
history-deal-again = 重玩此局
history-copy-code = 复制牌局代码
history-page = { $first }–{ $last }，共{ $total }局
history-later = 较新的对局
history-earlier = 较早的对局
