hint-wins = 赢下本局
hint-shuffles = 重洗余牌，另寻机会
hint-redeals-to-free = 重发，以便取出{ $card }
hint-redeals = 把别的牌换到顶上
hint-closes-up = 合拢空位
hint-closes-up-and-deals = 合拢空位并补发新牌
hint-deals-first = 先发牌没有损失，还能多看几张
hint-turns-to-foundation = 翻一张新牌接着出
hint-shows-next = 看看下一张牌
hint-gathers = 收拢各叠，再来一轮
hint-deals = 发出新牌
hint-starts-pass = 开始新的一轮
hint-draws-on = 继续翻牌库
hint-draws-new = 翻出一张新牌
hint-looks-first = 先把牌库剩下的牌看一遍
hint-seeks = 一直翻到有牌可出
hint-draws-to =
    翻到{ $card }{ $use ->
        [pair] ，可以配对
        [home] ，可以收起
        [build] ，接到{ $other }上
        [space] ，放入空列
       *[unsaid] { "" }
    }
hint-goes-round-to =
    到下一轮翻出{ $card }{ $use ->
        [pair] ，可以配对
        [home] ，可以收起
        [build] ，接到{ $other }上
        [space] ，放入空列
       *[unsaid] { "" }
    }
hint-turns-up =
    { $later ->
        [true] 为翻开{ SPELL($count) }张暗牌做准备
       *[false] 翻开{ SPELL($count) }张暗牌
    }
hint-turns-up-under =
    { $later ->
        [true] 为翻开{ $card }下面的牌做准备
       *[false] 翻开{ $card }下面的牌
    }
hint-turns-up-in-pile =
    { $later ->
        [true] 为翻开{ $pile }中的一张牌做准备
       *[false] 翻开{ $pile }中的一张牌
    }
hint-clears-run =
    { $later ->
        [true] 为收起完整序列做准备
       *[false] 收起一组完整序列
    }
hint-empties =
    { $later ->
        [true] 为腾空一列做准备
       *[false] 腾空一列
    }
hint-sends-home =
    { $later ->
        [true] 为收起{ $card }做准备
       *[false] 收起{ $card }，毫无风险
    }
hint-starts-foundation = 用{ $card }开一个收牌堆
hint-frees = 让{ $card }可以移动
hint-frees-for-home = 露出{ $card }，以便收起
hint-makes-place = 给{ $card }腾出位置
hint-makes-place-to-turn-up = 给{ $card }腾出位置，以便翻开暗牌
hint-lets-follow-home = 接着就能收起{ $card }
hint-takes-home = 收起{ $card }
hint-frees-cell = 腾出一个空当
hint-lengthens-run = 接成更长的序列
hint-joins-suit = 连起一组{ $suit }序列
hint-out-of-reserve = 把{ $card }移出备牌区
hint-parks = 把{ $card }放在最不碍事的地方
hint-into-play = 让{ $card }上场
hint-fills-column = 填上空列，才能发牌
hint-fills-pile = 填上{ $pile }，才能发牌
hint-uncovers = 露出{ $card }
hint-moves-aside = 挪开挡路的{ $card }
hint-improves = 让局面更有利
hint-builds-on = 接到{ $card }上
hint-clears = 消除{ $card }
hint-clears-pair = 消除{ $card }和{ $other }
hint-clears-set = 一次消除{ count-cards }
hint-gathers-rank = 把两张同点数的牌凑到一起
hint-scores-line =
    { $line ->
        [row] 这一行可得{ $points }分
       *[column] 这一列可得{ $points }分
    }
hint-improves-line =
    { $line ->
        [row] 让这一行更有希望
       *[column] 让这一列更有希望
    }
hint-spoils-least = 损失的机会最少
hint-new-hand = 这手牌已经没用了
hint-tries-post = 试探暗哨，探明它的强度
hint-breaches = 在城墙上打开缺口
hint-takes-post = 攻下通往王座的一个哨位
hint-lets-follow = 接着就能出{ $card }
hint-lets-more-follow = 接着还能再出{ $count }张
hint-to-hour = 让{ $card }归位
hint-folds = 减少一叠
hint-into-row = 让{ $card }在所在行就位
hint-opens-gap = 给{ $card }腾出空位
hint-starts-row = 用{ $card }作为一行的开头
hint-puts-after = 把{ $card }放到{ $other }后面
hint-waits-for-look = { $card }不急着动：牌库还能再翻一轮，先看清才知道哪步划算。
hint-waits-for-draw = { $card }不急着动：翻牌之后仍然能出，还能多看一张牌。
hint-waits-to-hold = { $card }可以收起，但还要留着接{ $other }。
hint-waits-as-base = { $card }可以收起，但之后也许还要用它接牌。
hint-waits-for-rival = { $card }可以移动，但那个位置留给{ $other }更好。
hint-waits = { $card }现在就能出，但从长远看，等一等更有利。
hint-is-stale = 给出提示后，局面已经变了。
