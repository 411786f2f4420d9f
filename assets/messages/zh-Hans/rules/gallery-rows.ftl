gallery-rows-goal = 消除所有的A，并让各行的每个位置都接满{ count-cards }。
shape-gallery = { count-rows }，每行{ SPELL($columns) }个位置，各发一张明牌
dealing-row-starters = 每行的第一个位置会发到一张该行起始点数的牌。
gallery-rows-heap-set-up = 收牌堆用来放消除的A，开局时没有牌。
gallery-rows-course =
    ；{ $row ->
        [1] 第一行
        [2] 第二行
        [3] 第三行
       *[other] 第四行
    }放{ LIST($ranks, style: "narrow") }
gallery-rows-rule = 每个位置的接牌顺序为{ $order }{ LIST($courses, type: "unit") }。
gallery-rows-starting = 空位只能放该行起始点数的牌，不限花色。底牌是这个点数的位置才能接牌，其他牌放在那里只会挡路。
gallery-rows-free = 每个位置的顶牌都可以移动，一次一张。
gallery-rows-swaps = 两张单独的牌，如果互换后都能成为所在行的起始牌，就可以交换。把一张拖到另一张上即可。
gallery-rows-aces = 可用的A都可以消除到收牌堆。
gallery-rows-reserve = 每叠备牌的顶牌也可用。
gallery-rows-reserve-refills = 一叠备牌用完后，会立即从牌库补{ count-cards }。
gallery-rows-reserve-waits = 一叠备牌用完后，要等下一次发牌再补。
gallery-rows-parking = 牌库用完后，备牌区的空位可以放任意一张可用的牌。
gallery-rows-needs-full-rows = 各行还有空位时不能发牌。
gallery-rows-gist = 各行{ $order }接牌
gallery-rows-swaps-detail = 单张可互换
gallery-rows-parking-detail = 空位后期开放
gallery-rows-full-rows-detail = 填满才能发牌
gallery-rows-swaps-trait = 单独的牌可以互换
gallery-rows-no-swaps-trait = 牌不能互换
gallery-rows-parking-trait = 备牌区最后可以放牌
gallery-rows-no-parking-trait = 备牌区不能放牌
gallery-rows-any-time-trait = 随时可以发牌
gallery-rows-refills-trait = 备牌区自动补牌
gallery-rows-waits-trait = 备牌区等下次发牌再补
goal-gallery-trait = 接满各行即获胜
dealing-row-starters-trait = 每行已放好起始牌
score-gallery = 每消除一张A或在行中排好一张牌
caption-complete = 已完成
hint-starts-place = 用{ $card }作为一个位置的起始牌
hint-swaps = 交换{ $card }和{ $other }
refusal-place-misfit = 这张牌不能放在那里。
refusal-row-starts-with = 这一行的位置只能从{ $wanted }开始。
refusal-place-blocked = { $card }不是这一行的起始牌，上面不能接牌。
refusal-no-parking = 备牌区只有空位能放牌，而且要等牌库用完。
refusal-empty-place-blocks = 请先填满各行的空位再发牌。
