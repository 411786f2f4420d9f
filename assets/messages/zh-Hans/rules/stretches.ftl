stretches-total-rule = 连续两张或更多的牌，点数之和为{ LIST($totals, type: "disjunction") }即可消除。A算1点，J、Q、K算10点。消除后整排自动合拢。
stretches-between-rule =
    { $cards ->
        [1] 一张牌
        [2] 一张牌或相邻的两张牌
       *[other] 相邻的至多{ count-cards }
    }，如果两侧的牌花色或点数相同，即可消除。消除后整排自动合拢。
stretches-picking =
    { $by ->
        [between] 选中要消除的第一张和最后一张牌。如果一张牌既能单独消除，也能与邻牌一起消除，再选它一次即可单独消除。
       *[total] 选中这一段的第一张和最后一张牌即可。
    }
stretches-total-gist = 消除总和为{ LIST($totals, type: "disjunction") }的一段牌
stretches-between-gist = 消除夹在同花色或同点数两张牌之间的牌
stretches-royal-goal = 消除红桃Q与红桃K之间所有的牌，让两者相会。
dealing-royal-ends = 第一张发出的总是红桃Q，最后一张总是红桃K。
dealing-royal-ends-trait = 两端是红桃Q和红桃K
refusal-no-stretches = 此游戏不能成段消除。
refusal-stretch-of-one = 一段牌要有首尾两张。
refusal-not-in-line = 只能消除这一排中的牌。
refusal-line-is-fixed = 这一排中的牌不能换位置。
refusal-wrong-total = 一段牌至少要有两张，且点数之和为{ LIST($totals, type: "disjunction") }。
refusal-stretch-too-long = 一次最多消除{ count-cards }。
refusal-not-between = 两侧的牌必须花色或点数相同。
