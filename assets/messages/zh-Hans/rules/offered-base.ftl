offers-rule =
    { $cards ->
        [1] 先翻开牌库的顶牌，用它开一个收牌堆。在此之前不能移动其他牌。
       *[other] 先翻开牌库的顶牌。可以用它开一个收牌堆，也可以再点牌库，把它放到底部并翻开下一张。最多能看{ count-cards }，到最后一张就必须选用。选定之前不能移动其他牌。
    }
offers-detail = 自选起始牌
offers-trait = 起始牌从牌库的{ count-cards }中选
offers-none-trait = 牌库不提供起始牌
hint-offers-base = 翻一张候选的起始牌
hint-takes-base = 选{ $card }作为起始牌
refusal-offer-first = 请先用牌库翻出的牌开一个收牌堆。
refusal-last-offer = 这是最后一张候选牌，请用它开一个收牌堆。
prompt-turn-offer = 从牌库翻一张牌，它的点数可以作为起始点数。
prompt-offer =
    { $count ->
        [0] 这是最后一张候选牌，请用它开一个收牌堆。
        [1] 用这张牌开一个收牌堆，或改翻最后一张。
       *[other] 用这张牌开一个收牌堆，或再翻一张：还有{ $count }张候选。
    }
