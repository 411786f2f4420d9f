place-discards = 消除
place-king-to-ace = { $king }–{ $ace }
place-run = 序列
place-any = 任意
place-choose = 自选
place-dealt-later = 待发
place-up-to = 收到{ $rank }
place-direction =
    { $direction ->
        [down] 递减
       *[up] 递增
    }
place-leaps =
    { $direction ->
        [down] 每次减{ $step }
       *[up] 每次加{ $step }
    }
place-hour =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
        [K] K
       *[other] { $number }
    }
notation-not-a-move = 这不是有效的走法。走法形如s、w-t3、t2-t5:3或t1+t4。
notation-no-such-pile = 此游戏没有牌叠{ $pile }。
notation-bad-count = 一步不能移动{ $count }张牌。
deal-pile-count = 牌局有{ $count }叠牌，应为{ $due }叠。
deal-card-list =
    { $isCut ->
        [true] { $cards }等
       *[false] { $cards }
    }
deal-wrong-cards =
    牌局必须恰好包含此游戏的{ $count }张牌：{ $fault ->
        [extra] 多了{ $extra }。
        [missing] 缺少{ $missing }。
       *[both] 多了{ $extra }，缺少{ $missing }。
    }
deal-pile-size = 牌叠{ $pile }有{ $count }张牌，应发{ $due }张。
deal-cell-count = 空当里有{ $count }张牌，应发{ $due }张。
deal-home-count = 收牌区有{ $count }张牌，应发{ $due }张。
deal-home-card = { $card }不能发到{ $pile }。
deal-wrong-ends = 牌局必须以QH开头、KH结尾，而不是{ $first }和{ $last }。
deal-wrong-throne = 两张黑桃K都必须发到t1。
deal-too-many-piles = “{ $key }”列出了{ $count }叠牌，而此游戏只有{ $due }叠。
deal-not-a-line = 这不是局面行：{ $cause }
deal-no-stock = “stock”中列有牌，但此游戏没有牌库。
deal-not-a-card = 牌叠{ $pile }中的“{ $text }”不是一张牌。
position-pile-overfull = 牌叠{ $pile }最多放{ $most }张牌，现在却有{ $count }张。
position-gone-from-under = 位置{ $pile }是空的，上面却仍压着牌。
position-card-misplaced = { $card }不可能处在牌叠{ $pile }的这个位置。
position-part-run = 收牌堆{ $pile }只收完整的序列。
position-no-base = 收牌区必须有牌，或用“baseRank”注明起始点数。
position-stock-overfull = 牌库和废牌堆的牌太多：共{ $count }张，而此游戏只发给它们{ $most }张。
position-disorder = 牌叠{ $pile }中的暗牌或乱序牌过多，正常游戏中不会出现。
position-none-face-down = 牌叠{ $pile }中有暗牌，但此游戏不发暗牌。
position-top-face-down = 牌叠{ $pile }的顶牌不能是暗牌。
position-pass = 此游戏中“pass”最大为{ $most }。
position-redeals = 此游戏中“redeals”最大为{ $most }。
position-no-counter = 此游戏没有计数项“{ $name }”。
position-no-waste = “waste”中列有牌，但此游戏没有废牌堆。
game-unknown = 没有ID为“{ $id }”的游戏。
game-newer-rules = 这局“{ $game }”采用的规则来自较新版本的Baize。
