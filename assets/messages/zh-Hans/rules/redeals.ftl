redeal-unlimited = 重发次数不限。
redeal-limited = 可以重发{ count-times }。
redeal-regroup = 各叠从左到右收拢，不洗牌，再按每叠四张重新摆开。牌的顺序不变，所以在第一个不是四张的牌叠左边，一切照旧。
redeal-shuffle = 牌阵中的牌洗过后，按每叠三张重新摆开。
redeal-rotate = 每叠的底牌移到顶上。
redeal-gather = 各叠从右到左收拢，不洗牌，再逐张轮流发到各叠。
redeal-restock = 牌阵与牌库的牌洗在一起，再从左到右重新发到各叠，发完为止。
redeal-sweeps = 各叠从左到右、每叠从顶到底收拢，不洗牌。然后来回一趟趟地发牌，每趟都跳过上一趟起头的那一叠，且每趟只有第一张是明牌。剩下的牌正面朝上，轮流发到第一叠以外的各叠，最后翻开每叠的顶牌。
redeal-peel = 从最后一叠的顶牌到第一叠的底牌逐张取下，不洗牌，再从第一叠起轮流发出。
redeal-detail =
    { $count ->
        [unlimited] 无限重发
       *[other] 可重发{ SPELL($count) }次
    }
redeal-regroup-trait = { redeal-detail }，每叠四张，不洗牌
redeal-shuffle-trait = { redeal-detail }，要洗牌
redeal-rotate-trait = { redeal-detail }，底牌移到顶上
redeal-gather-trait = { redeal-detail }，不洗牌
redeal-restock-trait = { redeal-detail }，与牌库一起洗牌
redeal-sweeps-trait = { redeal-detail }，来回发，不洗牌
redeal-peel-trait = { redeal-detail }，顺序倒转
redeal-none-trait = 不能重发
refusal-no-redeals = 此游戏不能重发。
refusal-no-redeals-left = 重发次数已用完。
refusal-redeal-changes-nothing = 现在重发不会有任何变化，请先移动一张牌。
