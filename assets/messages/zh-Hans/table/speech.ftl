table-name = 牌桌
table-piles = 牌区
table-pile = 牌叠
table-card = 牌
table-how-to-play = 用方向键在各叠之间移动。按Enter出牌，按空格拿起或放下，按D翻牌，按问号列出所有按键。
speech-pile = { $pile }：{ LIST($facts, style: "narrow") }
speech-empty = 空
speech-empty-stock = 空，可以翻回重来
speech-empty-takes = 空，可放{ $card }
speech-empty-sign = 空，标有“{ $sign }”
speech-cards = { $count }张牌
speech-beneath = 下面还有{ NUMBER($count) }张
speech-face-down = { NUMBER($count) }张暗牌
speech-covered = 被压住
speech-redeal = 重发：{ $caption }
speech-picked-up =
    { $more ->
        [0] 已拿起{ $card }。
       *[other] 已拿起{ $card }和另外{ $more }张。
    }
speech-targets = 可以放到{ LIST($piles, style: "narrow") }。
speech-no-target = 无处可放。
speech-put-back = 已放回。
speech-picked = 已选中{ $cards }。
speech-picked-mates = 可以搭配{ LIST($cards, type: "disjunction") }。
speech-picked-whole = 再选一次即可打出。
speech-picked-no-mate = 没有可搭配的牌。
speech-route = 从{ $from }到{ $to }。
speech-route-pair = { $from }和{ $to }。
speech-route-set = { $piles }。
speech-deal = { $game }，第{ $deal }局。
speech-brought = { $game }，导入的牌局。
speech-moved =
    { $more ->
        [0] { $card }移到{ $pile }。
       *[other] { $card }和另外{ $more }张移到{ $pile }。
    }
speech-moved-pair = { $card }和{ $other }移到{ $pile }。
speech-moved-set = { $cards }移到{ $pile }。
speech-tally = { $tally }。
speech-drew = 翻出{ $card }。
speech-restocked = { $count }张牌回到牌库。
speech-redealt = 已重发。
speech-turned-up = 翻开{ $card }。
speech-more-moves = 另有{ $count }步。
speech-undone = 已撤销。
speech-redone = 已重做。
speech-won = 你赢了。
