piles-empty = { SPELL($piles) }个空位
piles-single-card = 一张单牌
piles-equal =
    { $piles ->
        [1] 一叠{ count-cards }
       *[other] { count-piles }，每叠{ SPELL($cards) }张
    }
piles-two-kinds = { $first }，另有{ $rest }
piles-two-sizes =
    { $first }，另有{ $piles ->
        [1] 一叠
       *[other] { SPELL($piles) }叠各
    }{ SPELL($cards) }张
piles-rising = { count-piles }，从{ SPELL($cards) }张递增到{ SPELL($last) }张
piles-falling = { count-piles }，从{ SPELL($cards) }张递减到{ SPELL($last) }张
piles-listed = { count-piles }，依次为{ LIST($sizes, style: "narrow") }张
piles-all-face-up = { $layout }，全是明牌
piles-with-faces = { $layout }，{ $faces }
faces-all-up = 全是明牌
faces-single-up = 这张牌是明牌
faces-alternate =
    { $isOnePile ->
        [true] 从顶牌起明暗相间
       *[false] 每叠从顶牌起明暗相间
    }
faces-top-up =
    { $isOnePile ->
        [true] 只有
       *[false] 每叠只有
    }{ $cards ->
        [1] 顶牌
       *[other] 顶上{ SPELL($cards) }张
    }是明牌
faces-bottom-cards =
    { $cards ->
        [1] 底牌
       *[other] 底下{ SPELL($cards) }张
    }
faces-bottom-down = 每叠的{ faces-bottom-cards }是暗牌
faces-first-piles-down =
    { $piles ->
        [1] 第一叠
       *[other] 前{ SPELL($piles) }叠
    }的{ faces-bottom-cards }是暗牌
faces-last-piles-down = 最后{ SPELL($piles) }叠的{ faces-bottom-cards }是暗牌
faces-listed-down = 各叠底部依次有{ LIST($counts, style: "narrow") }张暗牌
faces-bottom-row-up = 只有最下面一行是明牌
