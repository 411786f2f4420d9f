reserve-single-cards = { SPELL($cards) }张明牌
reserve-set-up = 备牌区有{ $layout }。
reserve-free-card =
    { $free ->
        [all] 每张备牌都
        [top] 备牌区的顶牌
       *[tops] 每叠备牌的顶牌
    }
reserve-is-free = { reserve-free-card }可用。
reserve-goes-home-only = { reserve-free-card }可以移到{ the-foundations }，但不能移到牌阵。
reserve-goes-to =
    { reserve-free-card }可以移到{ $targets ->
        [tableau] 牌阵。
        [foundations] { the-foundations }。
       *[both] 牌阵或{ the-foundations }。
    }
reserve-takes-none = 不能把牌移入备牌区。
reserve-detail = 有备牌
reserve-trait =
    备牌区有{ $layout }{ $homeOnly ->
        [true] ，只能移到收牌区
       *[false] { "" }
    }{ $refills ->
        [true] ，自动补满
       *[false] { "" }
    }
reserve-none-trait = 没有备牌区
reserve-sealed-set-up = 备牌区有一叠{ count-cards }，全是暗牌。
reserve-sealed-rule = 备牌不能直接使用，只剩最后一张时才会翻开并变为可用。
reserve-sealed-detail = 备牌不公开
reserve-sealed-trait = 备牌区有{ count-cards }，只用来填补空位
refusal-reserve-is-sealed = 备牌只用来填补空位，只剩最后一张时才可用。
