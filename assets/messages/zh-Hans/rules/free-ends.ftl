free-ends-columns = 每列的第一张和最后一张牌都可用，但只能移到收牌区。牌阵中不能接牌。
free-ends-columns-gist = 从每列的两端出牌
free-ends-columns-trait = 每列两端的牌都可用
free-ends-waste =
    { $free ->
        [ends] 废牌堆是摊开的，最早翻出的那张也可用，能与任何可用的牌配对，包括最新翻出的那张。最新的一张还可以与紧挨在它下面的牌配对。
       *[top-two] 废牌堆的顶牌还可以与紧挨在它下面的牌配对。
    }
free-ends-waste-trait =
    { $free ->
        [ends] 废牌堆两端都可用
       *[top-two] 废牌堆顶上两张可配对
    }
early-refills-rule = 第一次从牌库发牌之前，空位会立即由牌库补牌；此后则要空到下一次发牌。
early-refills-trait = 首次发牌前空位自动补牌
built-waste-rule = 备牌的顶牌也可以接到废牌堆上，顺序为{ $order }，例如{ $example }。
built-waste-empty =
    废牌堆空着时可以放任意一张备牌。{ $comesRound ->
        [true] 这些牌会在下一轮随其他牌再次翻出。
       *[false] { "" }
    }
built-waste-detail = 废牌堆可接牌
built-waste-trait = 备牌可{ $order }接到废牌堆上
forced-waste-rule =
    废牌堆的顶牌只要能收，就会自动收起，下面的牌也是如此。{ $refills ->
        [true] 这先于空位补牌，所以能收的牌不会被补进空位。
       *[false] { "" }
    }
waste-plain-trait = 普通的废牌堆
forced-waste-trait = 废牌堆的牌能收必收
refusal-bottom-goes-home = 一叠的底牌不能接到别的牌上。
refusal-no-separate-bottom = 这一叠太短，请从顶上指定要移的牌。
refusal-waste-takes-reserve = 只有备牌能接到废牌堆上。
