awards-title = 成就
awards-earned = 已获得{ $done }/{ $goal }
awards-hidden = 收集内容已隐藏
awards-hidden-help = 你的胜局仍会计入。
awards-show = 显示收集内容
awards-terms = 成就只认凭自己赢下的对局：用过能看到所有牌的辅助，或提示超过{ SPELL($hints) }次的不算。自定规则下的胜局只计入“获胜”类成就和“举重若轻”。
awards-group =
    { $group ->
       *[wins] 获胜
        [variety] 博览
        [classics] 经典
        [skill] 技巧与运气
        [daily] 每日挑战
    }
awards-new = 新成就：<b>{ $names }</b>
award-earned-on = { $date }获得
award-not-yet = 未获得
award-progress = { $done }/{ $goal }
award-name =
    { $award ->
       *[first-win] 旗开得胜
        [full-deck] 整副在手
        [house-of-cards] 纸牌高楼
        [hat-trick] 帽子戏法
        [hot-streak] 势如破竹
        [second-wind] 东山再起
        [handful] 小试牛刀
        [explorer] 探险家
        [globetrotter] 环游世界
        [day-tripper] 一日游
        [full-house] 满堂红
        [family-tree] 枝繁叶茂
        [prospector] 淘金者
        [locksmith] 开锁匠
        [mountaineer] 登山家
        [pharaoh] 法老
        [eight-legs] 八足之王
        [open-sesame] 芝麻开门
        [light-touch] 举重若轻
        [flawless] 完美无瑕
        [lightning] 快如闪电
        [short-cut] 捷径
        [deep-water] 深海潜行
        [long-odds] 险中求胜
        [daybreak] 破晓
        [seven-days] 七日之约
        [moonlighter] 披星戴月
        [triple-crown] 三冠王
        [regular] 常客
        [golden-month] 金色之月
    }
award-task =
    { $award ->
       *[first-win] 赢一局。
        [full-deck] 累计赢{ $goal }局。
        [house-of-cards] 累计赢{ $goal }局。
        [hat-trick] 连赢{ $goal }局。
        [hot-streak] 连赢{ $goal }局。
        [second-wind] 赢下一个曾经放弃的牌局。
        [handful] 赢下{ $goal }款不同的游戏。
        [explorer] 赢下{ $goal }款不同的游戏。
        [globetrotter] 赢下{ $goal }款不同的游戏。
        [day-tripper] 完成游戏库中的一段旅程。
        [full-house] 赢下同一系列的{ $goal }款游戏。
        [family-tree] 在{ $goal }个系列中各赢一局。
        [prospector] 赢{ $goal }局克朗代克（翻三张）。
        [locksmith] 赢{ $goal }局空当接龙。
        [mountaineer] 赢{ $goal }局三峰。
        [pharaoh] 赢{ $goal }局金字塔。
        [eight-legs] 赢一局四种花色的蜘蛛纸牌。
        [open-sesame] 赢一局四十大盗。
        [light-touch] 不用提示和撤销赢一局。
        [flawless] 不用提示和撤销赢下{ $goal }款不同的游戏。
        [lightning] 不到3分钟赢一局克朗代克。
        [short-cut] 在90步内赢一局空当接龙。
        [deep-water] 赢一局至少用三副牌的游戏。
        [long-odds] 赢下一款有解牌局不足四分之一的游戏。
        [daybreak] 赢一次每日挑战。
        [seven-days] 连胜{ $goal }天。
        [moonlighter] 连胜{ $goal }天。
        [triple-crown] 赢下同一天的全部{ $goal }项挑战。
        [regular] 赢{ $goal }次每日挑战。
        [golden-month] 获得一枚月度金徽章。
    }
