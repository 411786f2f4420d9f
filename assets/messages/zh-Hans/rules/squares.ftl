goal-points = 填满方阵，使各行各列合计至少得{ $points }分。
goal-points-trait = 分数达标即获胜
score-points = 每组成一手牌
stock-to-squares-trait = 每张牌自动翻开
shape-empty-square = { SPELL($size) }行{ SPELL($size) }列的空方阵
squares-rule = 牌库会逐张翻出{ count-cards }。把每张牌放入方阵的任意空位，放下后不能再动。
squares-poker-table = 每行每列按能组成的最大扑克牌型计分，不论顺序：一对{ $pair }分，两对{ $twoPairs }分，三条{ $three }分，顺子{ $straight }分，同花{ $flush }分，葫芦{ $fullHouse }分，四条{ $four }分，同花顺{ $straightFlush }分，皇家同花顺{ $royalFlush }分。
squares-poker-notes = 顺子是点数相连的五张牌，A可作最大或最小，但不能夹在K和2之间。同花是花色相同的五张牌，葫芦是三条加一对，皇家同花顺是同花色的10到A。未填满的行列按现有的牌计分。
squares-starter = 方阵填满后再翻一张公共牌，作为每行每列的第五张牌。公共牌是J时加2分，只加一次。
squares-cribbage-table = 每行每列按克里比奇规则计分：每组点数之和为15的牌得2分（A算1点，J、Q、K算10点）；每个对子得2分；最长的顺子达到三张时，每种组合每张牌得1分（A最小）；本行或本列的四张牌同花得4分，连公共牌也同花则得5分；有与公共牌同花色的J得1分。
squares-gist =
    { $game ->
        [poker] 摆放25张牌，让各行各列组成扑克牌型
       *[cribbage] 摆放16张牌，让各行各列组成克里比奇牌型
    }
squares-trait =
    { $game ->
        [poker] 扑克牌型，目标{ $points }分
       *[cribbage] 克里比奇牌型，目标{ $points }分
    }
prompt-squares = 给每张牌选一个位置，得到{ $points }分即获胜。
tally-poker =
    { $hand ->
        [two-pairs] 两对
        [three] 三条
        [straight] 顺子
        [flush] 同花
        [full-house] 葫芦
        [four] 四条
        [straight-flush] 同花顺
        [royal-flush] 皇家同花顺
       *[pair] 一对
    }
tally-cribbage =
    { $kind ->
        [fifteens] 十五点
        [pairs] 对子
        [runs] 顺子
        [flush] 同花
       *[nob] 同花J
    } { $points }
tally-points = { $points }分
tally-starter =
    { $points ->
        [0] 公共牌
       *[other] 公共牌+{ $points }
    }
tally-spoken = { $line }有{ LIST($hands, style: "narrow") }，得{ $worth }
line-row = 第{ $number }行
line-column = 第{ $number }列
refusal-placed-for-good = 牌放下后不能再移动。
refusal-place-is-taken = 那个位置已经有牌了。
refusal-choose-a-place = 请给这张牌选一个空位。
refusal-starter-is-shared = 公共牌由各行各列共用。
refusal-square-is-full = 方阵已满。
