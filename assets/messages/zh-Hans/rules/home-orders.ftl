course-written =
    { LIST($ranks, style: "narrow") }（{ $suits }）{ $isOpen ->
        [true] ，从该堆的第一张牌往下接
       *[false] { "" }
    }
course-there-and-back = 从{ $first }递增到{ $last }，再从第二张{ $last }递减到{ $first }（{ $suits }）
foundations-order-ends =
    { $repeats ->
        [true] 按此顺序循环，直到收满{ count-cards }。
       *[false] 每堆收满是{ count-cards }。
    }
foundations-order-repeats-freely = 只要还有牌，就按此顺序一直循环。
foundations-order-detail = 特殊顺序
foundations-whole = 另外{ count-foundations }只收牌阵中的完整序列，须整组一次移入，顺序为{ $course }。
foundations-reversible = 也可以全部改为递减：接到任一收牌堆上的第一张牌，决定所有收牌堆的方向。
foundations-reversible-detail = 增减自选
foundations-kind-reversible = { $suits }，统一递增或递减由你决定
prompt-direction = 接到收牌堆上的第一张牌，将决定各堆是递增还是递减。
building-keeps-direction = 单独一张牌上两个方向都能接，但两张及以上的牌叠必须沿原方向接下去。
building-keeps-direction-trait = { $order }接牌，每叠方向不变
refusal-turns-back = 这一叠必须沿原方向接下去。
foundations-distinct-suits = 用作起始牌的{ $rank }必须花色各不相同。
own-suit-rule = 只有{ $suit }能放入收牌堆。可以从其中任意一张开始，之后按点数递增。
own-suit-idle = 以上规则不适用于{ $suit }：它们只能移到收牌堆，上面也不能接牌。
own-suit-gist = 挖出{ $suit }，排好其他花色
own-suit-kind = 只收{ $suit }
place-suit = { $suit }
refusal-suit-goes-home = { $suit }只能移到收牌堆。
refusal-misfit-of-other-suits = 这张牌不能放在那里。
