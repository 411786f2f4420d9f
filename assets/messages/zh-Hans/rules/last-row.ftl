last-row-middle =
    { $cards ->
        [1] 最后一张牌发到第{ $first }叠。
       *[other] 最后{ count-cards }发到第{ $first }至{ $last }叠。
    }
last-row-places = 把最后{ count-cards }单独摆在一旁
last-row-aside =
    { $isAtOnce ->
        [true] 发最后一整排时，还会{ last-row-places }，随时可用。
       *[false] 最后一次发牌会{ last-row-places }，随时可用。
    }
last-row-trait =
    { $isAside ->
        [true] 最后几张牌单独摆放
       *[false] 最后几张牌发到中间几叠
    }
last-row-plain-trait = 最后一次发牌与平常相同
