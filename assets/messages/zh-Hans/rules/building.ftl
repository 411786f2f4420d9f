building-rule = 牌阵中的接牌顺序为{ $order }，例如{ $example }。
building-turns = 同一叠中可以随时改变方向。
building-drawn-only =
    { $source ->
        [hand] 只有刚翻出的牌能放上去。
       *[waste] 只有废牌堆的顶牌能放上去。
    }
building-anything = 任何牌都可以放到牌阵的任意一叠上，不限点数和花色。
building-anything-drawn =
    { $source ->
        [hand] 翻出的牌
       *[waste] 废牌堆的顶牌
    }可以放到牌阵的任意一叠上，不限点数和花色。此后它只能移到收牌区，而且必须位于顶上。
building-free-uncovered = 牌阵中的牌只要没被压住就可用。
building-free-uncovered-turns = 牌阵中的牌一旦不再被压住，就会翻开并变为可用。
building-free-all = 牌阵中的每张牌都可用。
building-free-tops = 牌阵中每叠的顶牌可用。
building-none = 牌阵中不能接牌。
building-gist = { $order }接牌
building-equal-rank-gist = 把同点数的四张牌凑到一起
building-anything-gist = 先把牌暂放，等待时机收起
building-detail = { $order }接牌
building-trait = { $order }接牌
building-none-trait = 不能接牌
building-anything-trait = 任何牌都可放到任意一叠
building-anything-drawn-trait = 翻出的牌可放到任意一叠
groups-single = 只能移动每叠的顶牌，一次一张。
groups-run = 依次接好的牌组成序列。可以移动顶牌，也可以移动顶部序列的全部或一部分，只要这组牌的第一张接得上。
groups-suit-run = 每叠的顶牌总是可以移动。多张牌必须点数相连且花色相同，才能一起移动。
groups-color-run = 每叠的顶牌总是可以移动。多张牌必须点数相连且颜色相同，才能一起移动。
groups-alternate-run = 每叠的顶牌总是可以移动。多张牌必须点数相连且红黑交替，才能一起移动。
groups-loose = 任何明牌都可以移动，无论埋得多深。压在它上面的牌会跟着一起走，不必有序。
groups-top-or-pile = 可以移动顶牌；整叠都成序列时也可以整叠移动，但不能只移其中一部分。
groups-pile = 牌阵各叠之间只能整叠移动，且整叠必须成序列。
groups-equal-rank = 位于一叠顶部的同点数牌可以一起移动。
groups-one-way = 序列的方向必须始终一致。
groups-by-space =
    每次只能移动一张牌。不过，只要有足够的地方逐张周转，就可以一次移动整组序列：{ $room ->
        [cells] 张数最多为空着的空当数加一。
        [spaces] 有一个空位可移两张，有两个可移四张，依此类推。
       *[both] 张数最多为空着的空当数加一，牌阵中每有一个空位再翻一倍。
    }
groups-by-space-target = 要移入的那个空位不算在内。
groups-loose-detail = 明牌皆可移
groups-suit-run-detail = 同花可连移
groups-single-detail = 单张移动
groups-single-trait = 一次只能移一张
groups-run-trait = 任何序列都可移动
groups-suit-run-trait = 只有同花色序列可移动
groups-color-run-trait = 只有同颜色序列可移动
groups-alternate-run-trait = 只有红黑交替的序列可移动
groups-by-space-trait = 有地方周转才能移动序列
groups-loose-trait = 任何明牌都可移动
groups-top-or-pile-trait = 可移动顶牌或整叠
groups-pile-trait = 只能整叠移动
spaces-filler-rank = { $rank }
spaces-filler-below-base = 比起始点数小1的牌
spaces-filler-any = 任意牌
spaces-an-empty-pile = 牌阵中的空位
spaces-the-space = 空位
spaces-stay-empty = { $space }不能再放牌
spaces-from-waste = { $space }只能用废牌堆的牌来填
spaces-from-waste-with = { $space }只能用废牌堆中的{ $filler }来填
spaces-take-any =
    { $takesGroup ->
        [true] { $space }可以放任意一张牌，或任意一组可移动的牌
       *[false] { $space }可以放任意一张牌
    }
spaces-take-only =
    { $takesGroup ->
        [true] { $space }只能放{ $filler }，或以它开头的一组牌
       *[false] { $space }只能放{ $filler }
    }
spaces-take-one = { $rule }，但只限单张，不能放一组
spaces-reserve-first = 备牌区还有牌时，{ $space }只能用备牌来填。备牌用完后，{ $rule }
spaces-rule = { $rule }。
spaces-rule-after-refills = 无牌可补时，{ $rule }。
spaces-as-building = 空位也按同样的方式填牌。
spaces-rank-detail = 空位放{ $rank }
spaces-refill-only-trait = 不能自己填空位
spaces-stay-empty-trait = 空位不能再放牌
spaces-from-waste-trait = 空位只能用废牌堆的牌填
spaces-reserve-first-trait = 空位先用备牌填
spaces-take-one-trait = 空位只能放单张
spaces-take-any-trait = 空位可放任意牌
spaces-take-only-trait = 空位只能放{ $filler }
refusal-not-a-run =
    多张牌必须{ $link ->
        [rank] 点数相同
        [suit-or-rank] 点数相同，或同花色且点数相连
        [suit] 点数相连且花色相同
        [color] 点数相连且颜色相同
        [alternate] 点数相连且红黑交替
        [other-suit] 点数相连且相邻两张花色不同
       *[any] 点数相连
    }，才能一起移动。
refusal-whole-pile-only = 只能整叠移动。
refusal-top-or-pile = 只能移动顶牌或整叠，不能只移一部分。
refusal-too-few-spaces = 周转的地方不够，一次只能移动{ $room }张牌。
refusal-home-only = 备牌只能移到收牌区。
refusal-from-waste-only = 只有翻出的牌能放到牌阵中。
refusal-no-building = 此游戏不能接牌。
refusal-space-misfit = 空位只能放{ $wanted }。
refusal-space-from-waste = 空位只能放翻出的牌。
refusal-space-from-reserve = 备牌用完之前，空位只能放备牌。
refusal-space-takes-one = 空位一次只能放一张牌。
