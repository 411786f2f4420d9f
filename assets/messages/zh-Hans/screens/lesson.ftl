lesson-offer = 第一次玩{ $game }？
lesson-offer-take = 跟着教程学
lesson-offer-decline = 不用了，谢谢
lesson-offer-spoken = 第一次玩{ $game }？牌桌下方有教程可学。
lesson-offer-region = 教程邀请
lesson-title = 学玩{ $game }
lesson-practice = 练习牌局，不计成绩
lesson-progress = 第{ $step }步，共{ $steps }步
lesson-start-title = 目标与牌桌布局
lesson-length =
    { $count ->
        [1] 你将练习一种走法。
       *[other] 你将练习{ SPELL($count) }种走法，每种一次。
    }
lesson-relative-title = 如果你会玩{ $relative }
lesson-relative =
    { $count ->
        [1] { $game }的玩法与它相同，只有一处区别：
       *[other] { $game }的玩法与它相同，只有以下区别：
    }
lesson-relative-same = { $game }的规则与它基本相同。
lesson-difference = { $trait }
lesson-end-title = 可以开始玩了
lesson-rest = 还需要了解：
lesson-end = 卡住时，“提示”会推荐一步并说明理由。规则也可以一直显示在牌桌旁。
lesson-skill =
    { $skill ->
        [choice] 选择起始点数
        [build] 在牌阵中接牌
        [home] 收牌
        [discard] 消除
        [set] 多张成组
        [alone] 单张消除
        [bottom] 底牌
        [group] 一次移动多张
        [cell] 放入空当
        [fromCell] 移出空当
        [reserve] 备牌区
        [draw] 牌库
        [waste] 废牌堆
        [refill] 一叠用完时
        [space] 空位
        [takeBack] 取回收起的牌
        [buriedDraw] 被压住的牌
        [turnOver] 牌库用完时
       *[redeal] 重发
    }
lesson-rule =
    { $skill ->
        [set] 三张或更多的牌只要能成组，也可以一起消除。
        [alone] 不需要配对的牌可以单张消除。
        [bottom] 位于一叠底部的可用牌，用法与顶牌相同。
        [fromCell] 空当里的牌只要有地方放，随时可以移出，给别的牌腾出位置。
       *[waste] 废牌堆的顶牌与其他牌用法相同。移走后，下面那张就可用了。
    }
lesson-later = { $count }步之后……
lesson-other-deal = 换一个牌局……
lesson-task = { $move }。
lesson-gesture =
    { $gesture ->
        [transfer] 把它拖过去，或直接单击它。
        [group] 拖动这张牌，上面的牌会跟着一起走。
        [pair] 先单击一张，再单击另一张。
        [set] 单击圈出的牌。
        [ends] 先单击第一张，再单击最后一张。
        [stock] 单击牌库即可。
       *[redeal] 单击圈出的位置。
    }
lesson-other-move = 这样走也可以，不过现在要练的是另一种走法。
lesson-done = 做得好！
lesson-back = 上一步
lesson-next = 下一步
lesson-skip = 跳过
lesson-show = 再看一遍
lesson-whole = 完整教程
lesson-play = 开始游戏
pile-label =
    { $kind ->
        [tableau] 牌阵
        [foundation] 收牌区
        [cell] 空当
        [reserve] 备牌区
        [waste] 废牌堆
        [discards] 消除区
       *[stock] 牌库
    }
