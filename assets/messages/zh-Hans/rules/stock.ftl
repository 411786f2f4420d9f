stock-facing =
    { $shown ->
        [all] 全部正面朝上
        [top] 顶牌正面朝上
       *[none] 背面朝上
    }
stock-set-up = 其余{ count-cards }组成牌库，{ stock-facing }。
stock-set-up-whole = 这{ count-cards }组成牌库，{ stock-facing }。
stock-set-up-rest = 剩下的牌组成牌库，{ stock-facing }。
stock-open = 牌库完全公开，可以随时按顺序查看。
stock-to-waste = 每次从牌库翻{ count-cards }，正面朝上放到废牌堆。
stock-to-waste-by-pass = 从牌库翻牌，正面朝上放到废牌堆：{ LIST($draws, style: "narrow") }。
stock-draw-first = 第一轮每次{ SPELL($cards) }张
stock-draw-next = 下一轮每次{ SPELL($cards) }张
stock-draw-last = 此后每次{ SPELL($cards) }张
stock-waste-top = 废牌堆的顶牌可用。
stock-waste-top-only = 废牌堆只有顶牌可用。
stock-both-tops = 牌库和废牌堆的顶牌都可用，两者也可以互相配对。
stock-to-hand = 每次从牌库翻一张牌，放好之后才能翻下一张。
stock-to-tableau =
    可以随时从牌库发牌：{ $emptyPile ->
        [blocks] 牌阵的每叠各发一张明牌，发完为止。有空位时不能发牌。
        [skipped] 牌阵中有牌的每叠各发一张明牌，发完为止。
        [only] 每个空位各发一张明牌；没有空位时则每叠各发一张，发完为止。
       *[filled] 牌阵的每叠各发一张明牌，空位也发，发完为止。
    }
stock-to-tableau-in-packets = 可以随时从牌库发牌：第一叠发{ SPELL($cards) }张明牌，第二叠也发同样多，依此类推，发完为止。
stock-auto-draw = 牌库的下一张牌总是亮在你手中，用掉后会立即再翻一张。
stock-to-reserve = 可以随时从牌库发牌：每叠备牌各发{ SPELL($cards) }张明牌。
stock-to-foundation = 无牌可出或不想出牌时，从牌库翻一张牌到收牌堆上，不论点数，再从这张牌接着出。
stock-to-grid = 可以随时点击牌库：所有牌按阅读顺序向左上方合拢，新牌补在方阵末尾。牌库用完后仍可合拢。
stock-to-line = 可以随时从牌库发一张牌到这一排的末尾。
stock-to-refills = 不用自己翻牌库，它只用来填补空位。
stock-one-pass = 牌库只能用一轮。
stock-turn-over = 牌库用完后，可以把废牌堆翻回去，不洗牌，再翻一轮。
stock-shuffle =
    牌库用完后，可以把{ $piles ->
        [reserve] 各叠备牌
       *[tableau] 牌阵各叠
    }洗在一起，组成新的牌库。
stock-gather =
    牌库用完后，可以把{ $piles ->
        [reserve] 各叠备牌
       *[tableau] 牌阵各叠
    }从右到左收拢，不洗牌，组成新的牌库。
stock-gather-and-deal = 牌库用完后，可以把各叠从左到右、每叠从底到顶收拢，不洗牌，组成新的牌库并立即发牌。
stock-gather-from-left =
    牌库用完后，可以把{ $piles ->
        [reserve] 各叠备牌
       *[tableau] 牌阵各叠
    }从左到右收拢，不洗牌，组成新的牌库。第一叠的底牌最先发出。
stock-passes =
    { $passes ->
        [unlimited] 不限轮数
       *[other] 限{ SPELL($passes) }轮
    }
stock-again-unlimited = 次数不限。
stock-again = 最多可以这样做{ count-times }，总共{ stock-passes }。
stock-draw = { SPELL($cards) }张
stock-draw-then = { $first }，之后{ $rest }
stock-draw-detail = 翻{ $draw }
stock-draws-detail = 翻{ $draws }张
stock-open-detail = 全部公开
stock-to-tableau-detail = 整排发牌
stock-to-reserve-detail = 发到备牌区
stock-to-waste-trait = 有牌库和废牌堆
stock-to-hand-trait = 翻出的牌必须放好
stock-to-tableau-trait = 牌库发牌到各叠
stock-to-reserve-trait = 牌库发牌到备牌区
stock-to-foundation-trait = 牌库翻牌到收牌堆
stock-to-grid-trait = 牌库给方阵补牌
stock-to-line-trait = 牌库发牌到排尾
stock-to-refills-trait = 牌库只用来填补空位
stock-none-trait = 没有牌库
stock-draw-trait = 每次翻{ $draw }
stock-deal-trait = 每叠发{ $draw }
stock-shuffled-passes-trait = { stock-passes }，每轮洗牌
stock-empty-pile-blocks-trait = 有空位时不能发牌
stock-empty-pile-skipped-trait = 发牌时跳过空位
stock-empty-pile-only-trait = 发牌只填空位
stock-auto-draw-trait = 下一张牌总是亮出
stock-empty-pile-filled-trait = 有空位时也能发牌
stock-shown-all-trait = 牌库正面朝上
stock-shown-top-trait = 牌库的顶牌可用
stock-shown-none-trait = 牌库背面朝上
refusal-stock-card = 牌库里的牌要先翻出才能用。
refusal-no-stock = 此游戏没有牌库。
refusal-stock-used-up = 牌库已用完。
refusal-no-passes-left = 牌库的轮数已用完。
refusal-hand-is-full = 请先放好翻出的牌，再翻下一张。
refusal-empty-pile-blocks = 请先填满所有空位再发牌。
refusal-grid-is-closed-up = 没有可合拢的空位，请先消除一对。
