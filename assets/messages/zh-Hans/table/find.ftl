find-title = 找牌
find-prompt = 选择点数或花色
find-keys = 输入点数。用上下方向键选择花色，按Enter返回牌桌，按Esc关闭此栏。
find-count =
    { $count ->
        [0] 没有看到
       *[other] 看到{ $count }张
    }
find-close = 停止查找
speech-found =
    { $above ->
        [0] { $card }，在{ $pile }顶上。
       *[other] { $card }，在{ $pile }，上面压着{ $above }张牌。
    }
