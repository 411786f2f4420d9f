goal-throne = 突破城墙和后面的哨位，夺取王座。
goal-throne-trait = 夺取王座即获胜
score-throne = 每攻下一个目标
stock-to-attackers-trait = 牌库每次发三张手牌
shape-wall = 一道城墙，后面是七个哨位和王座
wall-set-up = 最上方是王座，由两张黑桃K组成。其下是三个高哨，各有两张明牌；再往下是四个低哨，各有三张暗牌。最前面是城墙：共六行单张牌，每行八张与七张交替，像砖一样错开。
wall-stock-set-up = 其余39张牌组成牌库，背面朝上。头三张会立即发给你作为手牌。
wall-attacks = 用一至三张手牌攻击一个暴露的目标：先选手牌，再选目标。手牌点数之和大于目标的强度，就与目标一起消除。A算1点，J算11点，Q算12点，K算13点。暴露的目标都会显示强度；直接选目标，会用刚好够用的手牌进攻。
wall-bricks = 城墙牌位于最下面一行，或同一行、下一行中与它相邻的位置已空，即为暴露。它的强度是自身点数加上上一行中仍与它相邻的城墙牌的点数。第三行和第五行两端的牌，还要加上往上两行的同端那张牌。
wall-posts = 低哨正下方的两张城墙牌之一或旁边的低哨被攻下后，它即暴露。高哨正下方的两个低哨之一或旁边的高哨被攻下后，它即暴露。三个高哨全部攻下后，王座暴露。哨位和王座的强度是其中各张牌的点数之和。
wall-hidden-posts = 可以用任意手牌攻击未翻开的暗哨；直接选它，会用上全部手牌。即使进攻失败，手牌也会消耗掉，但该哨位会翻开。
wall-stock = 点击牌库会弃掉剩余的手牌，再发三张。手牌用完时也会自动发牌。牌库只能用一轮。
wall-score = 每攻下一个目标，得到与其强度相等的分数。
wall-gist = 用三张手牌攻破纸牌城墙，直取王座
tally-strength =
    { $strength ->
        [hidden] ?
       *[other] { $strength }
    }
tally-strength-spoken =
    { $strength ->
        [hidden] 已暴露，强度未知
       *[other] 已暴露，强度{ $strength }
    }
refusal-not-an-attack = 请用手牌攻击一个目标。
refusal-target-is-shielded = 这个目标尚未暴露。
refusal-too-weak = 进攻的点数之和必须大于{ $strength }。
