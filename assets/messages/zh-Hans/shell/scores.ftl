score-gain = +{ $amount }
status-run = 连击
score-hints = 提示{ $count }次
score-undos = 撤销{ $count }次
score-clean-win = 未用提示和撤销
bankroll-stands = 余额{ $money }
bankroll-left-out = 本局不入账
bankroll-no-winnings = 盈利不入账
consent-bankroll = 本局的盈利不计入余额，亏损则照常计入。
win-points = 出牌得分{ $points }
win-time-penalty = 用时−{ $points }
win-time-bonus = 奖励+{ $points }
win-too-many-hints = 提示超过{ SPELL($most) }次的对局不计入最佳纪录
win-best-score =
    { $also ->
       *[none] 得分创个人纪录
        [time] 得分和用时均创个人纪录
        [moves] 得分和步数均创个人纪录
        [both] 得分、用时和步数均创个人纪录
    }
win-score-to-beat = 最佳得分{ $score }
