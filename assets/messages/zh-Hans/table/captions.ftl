caption-count = { NUMBER($count) }
caption-cards = { $count }张
caption-deals = 可发{ $count }次
caption-passes = 还剩{ $count }轮
caption-last-pass = 最后一轮
caption-next = 下一张{ $rank }
caption-next-either = 接{ $rank }或{ $other }
caption-next-any = 接任意牌
caption-tucked = { $label }：{ $count }张
caption-redeal = 重发
caption-redeals =
    { $count ->
        [0] 不能重发
       *[other] 可重发{ $count }次
    }
