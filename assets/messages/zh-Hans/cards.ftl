rank-article = { "" }
rank-singular = { rank-index }
rank-plural = { rank-index }
rank-name = { rank-index }
rank-index =
    { $rank ->
        [ace] A
        [two] 2
        [three] 3
        [four] 4
        [five] 5
        [six] 6
        [seven] 7
        [eight] 8
        [nine] 9
        [ten] 10
        [jack] J
        [queen] Q
       *[king] K
    }
suit-name =
    { $suit ->
        [clubs] 梅花
        [diamonds] 方块
        [hearts] 红桃
       *[spades] 黑桃
    }
card-name = { suit-name }{ rank-index }
card-joker = 王牌
card-joker-index = JOKER
card-face-down = 暗牌
rank-either = { rank-name }或{ $other }
wanted-of-suits = { LIST($suits, type: "disjunction") }
wanted-in-suit = { $suit }{ $ranks }
wanted-in-colour =
    { $colour ->
        [red] 红色的{ $ranks }
       *[black] 黑色的{ $ranks }
    }
wanted-in-other-suit = 其他花色的{ $ranks }
wanted-in-any-suit = { $ranks }
pile-name =
    { $kind ->
        [tableau] 牌阵
        [column] 牌列
        [foundation] 收牌堆
        [cell] 空当
        [reserve] 备牌区
        [waste] 废牌堆
        [stock] 牌库
       *[pile] 牌叠
    }
pile-numbered =
    { $kind ->
        [column] 第{ $number }列
        [pile] 第{ $number }叠
        [reserve] 第{ $number }叠备牌
       *[other] { $number }号{ pile-name }
    }
# Always before a measure word, so two is 两.
number-spelled =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
       *[other] { $count }
    }
