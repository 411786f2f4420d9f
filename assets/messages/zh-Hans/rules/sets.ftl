set-sum = 点数之和为{ $sum }的两张牌
set-alike = 点数相同的{ count-cards }
set-run = 点数相连的{ count-cards }
set-of-rank = { SPELL($cards) }张{ $rank }
set-of-ranks = { $ranks }
set-one = 一张{ $rank }
set-every = { $rank }
set-with-suits =
    { $suits ->
        [same] 同花色的{ $cards }
       *[different] 花色各不相同的{ $cards }
    }
sets-or = { $first }，或{ $rest }
sets-any-of = { LIST($sets, type: "disjunction") }
sets-goal = 消除所有的牌。
sets-goal-tableau = 清空牌阵。别处剩下的牌不影响胜负。
sets-rule = 可用的牌能成组消除：{ $sets }。
sets-values = A算1点，J、Q、K不参与求和。
sets-runs-wrap = 不限花色，A既可以跟在K后面，也可以排在2前面。
sets-stranded = { $ranks }不能消除。
sets-dig =
    每叠的顶牌可用。一组牌是依次拿起的，所以拿起前一张后露出的牌也可以用。{ $hasRuns ->
        [true] 最先拿起的两张必须点数相连。
       *[false] { "" }
    }
sets-gist =
    消除{ $set }{ $hasMore ->
        [true] 等组合
       *[false] { "" }
    }
sets-trait = 消除{ $sets }
dealing-jacks-parted = 如果牌阵的某一叠恰好发到三张J，中间那张会与备牌区最靠上的一张非J的牌互换。
dealing-jacks-parted-trait = 同一叠的三张J会被拆开
founders-goal = 把所有牌收入收牌区或消除。
founders-score = 每收起或消除一张牌
founders-set-up = 有四个收牌堆，每种花色一个，开局时没有牌。
founders-rule = 要开一个收牌堆，须在{ $set }都可用时选中它们。两张牌会一起移入，{ $top }在上，之后按同花色递减收到2。
founders-gist = 每个收牌堆从{ $set }开始
leftward-rule = 一张顶牌可以移到它左边顶牌点数相同的牌叠上；若有多叠，只能移到最左的一叠。所有顶牌点数都相同时，则不能这样移动。
leftward-spaces = 空位只能靠发牌来填。
leftward-gist = 一轮轮发牌，直到同点数的四张一起出现
refusal-no-sets = 此游戏不能三四张一起消除。
refusal-not-a-set = 可以消除的是{ $sets }。
refusal-run-begins-apart = 最先拿起的两张必须点数相连。
refusal-not-founded = 收牌堆要用{ $set }一起开启。
refusal-not-next-down = 收牌堆须按同花色递减收牌。
refusal-not-leftmost = 牌只能向左移到顶牌点数相同的第一叠上。
refusal-tops-are-alike = 所有顶牌点数都相同，不能向左移动。
